// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod profiles;
mod users;
mod users_bulk;
mod users_callforwarding;
mod users_chats;
mod users_customattributes;
mod users_development;
mod users_externalid;
mod users_me;
mod users_password;
mod users_query;
mod users_state;
mod users_verifiers;

pub use cordboard_models::models::*;

pub use self::profiles::*;
pub use self::users::*;
pub use self::users_bulk::*;
pub use self::users_callforwarding::*;
pub use self::users_chats::*;
pub use self::users_customattributes::*;
pub use self::users_development::*;
pub use self::users_externalid::*;
pub use self::users_me::*;
pub use self::users_password::*;
pub use self::users_query::*;
pub use self::users_state::*;
pub use self::users_verifiers::*;
