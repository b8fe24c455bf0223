// Generated: change the generator or its overrides, never this file.

//! The requests.

mod alerting;

pub use self::alerting::*;
