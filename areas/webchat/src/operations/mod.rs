// Generated: change the generator or its overrides, never this file.

//! The requests.

mod webchat;

pub use self::webchat::*;
