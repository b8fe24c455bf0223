// Generated: change the generator or its overrides, never this file.

//! The requests.

mod organizations;

pub use self::organizations::*;
