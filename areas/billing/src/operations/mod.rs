// Generated: change the generator or its overrides, never this file.

//! The requests.

mod billing;

pub use self::billing::*;
