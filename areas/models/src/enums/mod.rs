// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod agent_assistants;
mod ai_studio;
mod analytics;
mod architect;
mod audit;
mod authorization;
mod business_rules;
mod chat;
mod content_management;
mod conversations;
mod external_contacts;
mod groups;
mod languages;
mod oauth;
mod presence;
mod routing;
mod telephony_providers_edge;
mod tokens;
mod voicemail;

pub use self::agent_assistants::*;
pub use self::ai_studio::*;
pub use self::analytics::*;
pub use self::architect::*;
pub use self::audit::*;
pub use self::authorization::*;
pub use self::business_rules::*;
pub use self::chat::*;
pub use self::content_management::*;
pub use self::conversations::*;
pub use self::external_contacts::*;
pub use self::groups::*;
pub use self::languages::*;
pub use self::oauth::*;
pub use self::presence::*;
pub use self::routing::*;
pub use self::telephony_providers_edge::*;
pub use self::tokens::*;
pub use self::voicemail::*;
