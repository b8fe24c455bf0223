// Generated: change the generator or its overrides, never this file.

//! The requests.

mod usage;

pub use self::usage::*;
