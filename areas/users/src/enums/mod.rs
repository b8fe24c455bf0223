// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod profiles;
mod users;
mod users_callforwarding;
mod users_chats;
mod users_development;
mod users_me;
mod users_state;

pub use cordboard_models::enums::*;

pub use self::profiles::*;
pub use self::users::*;
pub use self::users_callforwarding::*;
pub use self::users_chats::*;
pub use self::users_development::*;
pub use self::users_me::*;
pub use self::users_state::*;
