// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod externalcontacts;
mod settings;

pub use cordboard_models::models::*;

pub use self::externalcontacts::*;
pub use self::settings::*;
