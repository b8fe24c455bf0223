// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod authorization_policies;
mod authorization_roles;

pub use cordboard_models::enums::*;

pub use self::authorization_policies::*;
pub use self::authorization_roles::*;
