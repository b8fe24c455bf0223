// Generated: change the generator or its overrides, never this file.

//! The requests.

mod dataprivacy;

pub use self::dataprivacy::*;
