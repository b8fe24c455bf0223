// Generated: change the generator or its overrides, never this file.

//! The requests.

mod stations;

pub use self::stations::*;
