// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod scim;
mod unrouted;

pub use cordboard_models::models::*;

pub use self::scim::*;
pub use self::unrouted::*;
