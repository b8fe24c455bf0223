// Generated: change the generator or its overrides, never this file.

//! The requests.

mod employeeengagement;

pub use self::employeeengagement::*;
