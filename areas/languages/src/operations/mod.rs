// Generated: change the generator or its overrides, never this file.

//! The requests.

mod languages;

pub use self::languages::*;
