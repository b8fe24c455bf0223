// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod greetings;
mod groups;

pub use cordboard_models::models::*;

pub use self::greetings::*;
pub use self::groups::*;
