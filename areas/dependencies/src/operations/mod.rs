// Generated: change the generator or its overrides, never this file.

//! The requests.

mod dependencies;

pub use self::dependencies::*;
