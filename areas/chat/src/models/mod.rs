// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod chats_messages;
mod chats_rooms;
mod chats_settings;
mod chats_users;

pub use cordboard_models::models::*;

pub use self::chats_messages::*;
pub use self::chats_rooms::*;
pub use self::chats_settings::*;
pub use self::chats_users::*;
