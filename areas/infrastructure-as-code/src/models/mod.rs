// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod infrastructureascode;

pub use cordboard_models::models::*;

pub use self::infrastructureascode::*;
