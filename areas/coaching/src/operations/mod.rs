// Generated: change the generator or its overrides, never this file.

//! The requests.

mod coaching;

pub use self::coaching::*;
