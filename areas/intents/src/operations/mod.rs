// Generated: change the generator or its overrides, never this file.

//! The requests.

mod intents;

pub use self::intents::*;
