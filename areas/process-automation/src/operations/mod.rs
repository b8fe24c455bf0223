// Generated: change the generator or its overrides, never this file.

//! The requests.

mod processautomation;

pub use self::processautomation::*;
