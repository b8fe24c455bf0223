// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod conversations;
mod screenmonitors;

pub use cordboard_models::models::*;

pub use self::conversations::*;
pub use self::screenmonitors::*;
