// Generated: change the generator or its overrides, never this file.

//! The requests.

mod downloads;

pub use self::downloads::*;
