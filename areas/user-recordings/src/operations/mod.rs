// Generated: change the generator or its overrides, never this file.

//! The requests.

mod userrecordings;

pub use self::userrecordings::*;
