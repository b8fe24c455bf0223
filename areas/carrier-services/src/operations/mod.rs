// Generated: change the generator or its overrides, never this file.

//! The requests.

mod carrierservices;

pub use self::carrierservices::*;
