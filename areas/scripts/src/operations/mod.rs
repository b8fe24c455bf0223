// Generated: change the generator or its overrides, never this file.

//! The requests.

mod scripts;

pub use self::scripts::*;
