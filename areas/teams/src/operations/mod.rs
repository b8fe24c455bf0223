// Generated: change the generator or its overrides, never this file.

//! The requests.

mod teams;

pub use self::teams::*;
