// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod audits;
mod unrouted;

pub use cordboard_models::models::*;

pub use self::audits::*;
pub use self::unrouted::*;
