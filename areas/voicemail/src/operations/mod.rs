// Generated: change the generator or its overrides, never this file.

//! The requests.

mod voicemail;

pub use self::voicemail::*;
