// Generated: change the generator or its overrides, never this file.

//! The requests.

mod webmessaging;

pub use self::webmessaging::*;
