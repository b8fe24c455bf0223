// Generated: change the generator or its overrides, never this file.

//! The requests.

mod oauth;

pub use self::oauth::*;
