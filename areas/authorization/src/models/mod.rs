// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod authorization_divisions;
mod authorization_divisionspermitted;
mod authorization_permissions;
mod authorization_policies;
mod authorization_products;
mod authorization_roles;
mod authorization_settings;
mod authorization_subjects;

pub use cordboard_models::models::*;

pub use self::authorization_divisions::*;
pub use self::authorization_divisionspermitted::*;
pub use self::authorization_permissions::*;
pub use self::authorization_policies::*;
pub use self::authorization_products::*;
pub use self::authorization_roles::*;
pub use self::authorization_settings::*;
pub use self::authorization_subjects::*;
