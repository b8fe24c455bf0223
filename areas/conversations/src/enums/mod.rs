// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod conversations_callbacks;
mod conversations_calls;
mod conversations_calls_history;
mod conversations_calls_participants;
mod conversations_chats;
mod conversations_cobrowsesessions;
mod conversations_communications;
mod conversations_customattributes;
mod conversations_emails;
mod conversations_faxes;
mod conversations_internalmessages;
mod conversations_keyconfigurations;
mod conversations_messages;
mod conversations_messages_agentless;
mod conversations_messages_communications;
mod conversations_messages_inbound;
mod conversations_messaging_facebook;
mod conversations_messaging_integrations;
mod conversations_messaging_integrations_apple;
mod conversations_messaging_integrations_facebook;
mod conversations_messaging_integrations_instagram;
mod conversations_messaging_integrations_open;
mod conversations_messaging_integrations_twitter;
mod conversations_messaging_integrations_whatsapp;
mod conversations_messaging_threadingtimeline;
mod conversations_participants;
mod conversations_suggestions;
mod conversations_summaries;

pub use cordboard_models::enums::*;

pub use self::conversations_callbacks::*;
pub use self::conversations_calls::*;
pub use self::conversations_calls_history::*;
pub use self::conversations_calls_participants::*;
pub use self::conversations_chats::*;
pub use self::conversations_cobrowsesessions::*;
pub use self::conversations_communications::*;
pub use self::conversations_customattributes::*;
pub use self::conversations_emails::*;
pub use self::conversations_faxes::*;
pub use self::conversations_internalmessages::*;
pub use self::conversations_keyconfigurations::*;
pub use self::conversations_messages::*;
pub use self::conversations_messages_agentless::*;
pub use self::conversations_messages_communications::*;
pub use self::conversations_messages_inbound::*;
pub use self::conversations_messaging_facebook::*;
pub use self::conversations_messaging_integrations::*;
pub use self::conversations_messaging_integrations_apple::*;
pub use self::conversations_messaging_integrations_facebook::*;
pub use self::conversations_messaging_integrations_instagram::*;
pub use self::conversations_messaging_integrations_open::*;
pub use self::conversations_messaging_integrations_twitter::*;
pub use self::conversations_messaging_integrations_whatsapp::*;
pub use self::conversations_messaging_threadingtimeline::*;
pub use self::conversations_participants::*;
pub use self::conversations_suggestions::*;
pub use self::conversations_summaries::*;
