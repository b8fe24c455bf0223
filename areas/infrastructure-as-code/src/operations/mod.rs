// Generated: change the generator or its overrides, never this file.

//! The requests.

mod infrastructureascode;

pub use self::infrastructureascode::*;
