// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod certificate;
mod ipranges;

pub use cordboard_models::models::*;

pub use self::certificate::*;
pub use self::ipranges::*;
