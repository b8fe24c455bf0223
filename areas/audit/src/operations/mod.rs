// Generated: change the generator or its overrides, never this file.

//! The requests.

mod audits;

pub use self::audits::*;
