// Generated: change the generator or its overrides, never this file.

//! The requests.

mod textbots;

pub use self::textbots::*;
