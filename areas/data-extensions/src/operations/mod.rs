// Generated: change the generator or its overrides, never this file.

//! The requests.

mod dataextensions;

pub use self::dataextensions::*;
