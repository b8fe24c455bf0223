// Generated: change the generator or its overrides, never this file.

//! The requests.

mod emails;

pub use self::emails::*;
