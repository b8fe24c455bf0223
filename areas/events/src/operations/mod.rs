// Generated: change the generator or its overrides, never this file.

//! The requests.

mod events;

pub use self::events::*;
