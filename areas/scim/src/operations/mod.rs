// Generated: change the generator or its overrides, never this file.

//! The requests.

mod scim;

pub use self::scim::*;
