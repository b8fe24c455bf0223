// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod textbots;

pub use cordboard_models::models::*;

pub use self::textbots::*;
