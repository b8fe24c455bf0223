// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod socialmedia_analytics;
mod socialmedia_escalationrules;
mod socialmedia_escalations;
mod socialmedia_topics;
mod socialmedia_topics_dataingestionrules;
mod socialmedia_topics_dataingestionrules_facebook;
mod socialmedia_topics_dataingestionrules_instagram;
mod socialmedia_topics_dataingestionrules_open;
mod socialmedia_topics_dataingestionrules_twitter;
mod socialmedia_twitter;

pub use cordboard_models::models::*;

pub use self::socialmedia_analytics::*;
pub use self::socialmedia_escalationrules::*;
pub use self::socialmedia_escalations::*;
pub use self::socialmedia_topics::*;
pub use self::socialmedia_topics_dataingestionrules::*;
pub use self::socialmedia_topics_dataingestionrules_facebook::*;
pub use self::socialmedia_topics_dataingestionrules_instagram::*;
pub use self::socialmedia_topics_dataingestionrules_open::*;
pub use self::socialmedia_topics_dataingestionrules_twitter::*;
pub use self::socialmedia_twitter::*;
