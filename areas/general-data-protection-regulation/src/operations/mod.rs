// Generated: change the generator or its overrides, never this file.

//! The requests.

mod gdpr;

pub use self::gdpr::*;
