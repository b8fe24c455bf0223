// Generated: change the generator or its overrides, never this file.

//! The requests.

mod license;

pub use self::license::*;
