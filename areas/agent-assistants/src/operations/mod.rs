// Generated: change the generator or its overrides, never this file.

//! The requests.

mod assistants;

pub use self::assistants::*;
