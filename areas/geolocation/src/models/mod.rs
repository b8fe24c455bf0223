// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

pub use cordboard_models::models::*;
