// Generated: change the generator or its overrides, never this file.

//! The requests.

mod chat;
mod chats_messages;
mod chats_rooms;
mod chats_settings;
mod chats_threads;
mod chats_users;

pub use self::chat::*;
pub use self::chats_messages::*;
pub use self::chats_rooms::*;
pub use self::chats_settings::*;
pub use self::chats_threads::*;
pub use self::chats_users::*;
