// Generated: change the generator or its overrides, never this file.

//! The requests.

mod mobiledevices;

pub use self::mobiledevices::*;
