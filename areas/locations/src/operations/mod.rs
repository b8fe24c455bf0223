// Generated: change the generator or its overrides, never this file.

//! The requests.

mod locations;

pub use self::locations::*;
