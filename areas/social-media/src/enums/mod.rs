// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod socialmedia_analytics;
mod socialmedia_escalationrules;
mod socialmedia_escalations;
mod socialmedia_topics;
mod socialmedia_topics_dataingestionrules;
mod socialmedia_topics_dataingestionrules_facebook;
mod socialmedia_topics_dataingestionrules_instagram;
mod socialmedia_topics_dataingestionrules_open;
mod socialmedia_topics_dataingestionrules_twitter;

pub use cordboard_models::enums::*;

pub use self::socialmedia_analytics::*;
pub use self::socialmedia_escalationrules::*;
pub use self::socialmedia_escalations::*;
pub use self::socialmedia_topics::*;
pub use self::socialmedia_topics_dataingestionrules::*;
pub use self::socialmedia_topics_dataingestionrules_facebook::*;
pub use self::socialmedia_topics_dataingestionrules_instagram::*;
pub use self::socialmedia_topics_dataingestionrules_open::*;
pub use self::socialmedia_topics_dataingestionrules_twitter::*;
