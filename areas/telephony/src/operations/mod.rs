// Generated: change the generator or its overrides, never this file.

//! The requests.

mod telephony;

pub use self::telephony::*;
