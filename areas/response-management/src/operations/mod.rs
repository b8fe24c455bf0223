// Generated: change the generator or its overrides, never this file.

//! The requests.

mod responsemanagement;

pub use self::responsemanagement::*;
