// Generated: change the generator or its overrides, never this file.

//! The requests.

mod fax;

pub use self::fax::*;
