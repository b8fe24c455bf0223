// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod groups;
mod profiles;

pub use cordboard_models::models::*;

pub use self::groups::*;
pub use self::profiles::*;
