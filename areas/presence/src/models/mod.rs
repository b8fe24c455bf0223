// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod presence;
mod presencedefinitions;
mod systempresences;
mod users;

pub use cordboard_models::models::*;

pub use self::presence::*;
pub use self::presencedefinitions::*;
pub use self::systempresences::*;
pub use self::users::*;
