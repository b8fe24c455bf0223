// Generated: change the generator or its overrides, never this file.

//! The requests.

mod routing_assessments;
mod routing_availablemediatypes;
mod routing_conversations;
mod routing_directroutingbackup;
mod routing_email_domains;
mod routing_email_outbound;
mod routing_email_setting;
mod routing_email_setup;
mod routing_languages;
mod routing_message;
mod routing_predictors;
mod routing_queues;
mod routing_settings;
mod routing_skillexpressions;
mod routing_skillgroups;
mod routing_skills;
mod routing_sms;
mod routing_users;
mod routing_utilization;
mod routing_wrapupcodes;
mod users;

pub use self::routing_assessments::*;
pub use self::routing_availablemediatypes::*;
pub use self::routing_conversations::*;
pub use self::routing_directroutingbackup::*;
pub use self::routing_email_domains::*;
pub use self::routing_email_outbound::*;
pub use self::routing_email_setting::*;
pub use self::routing_email_setup::*;
pub use self::routing_languages::*;
pub use self::routing_message::*;
pub use self::routing_predictors::*;
pub use self::routing_queues::*;
pub use self::routing_settings::*;
pub use self::routing_skillexpressions::*;
pub use self::routing_skillgroups::*;
pub use self::routing_skills::*;
pub use self::routing_sms::*;
pub use self::routing_users::*;
pub use self::routing_utilization::*;
pub use self::routing_wrapupcodes::*;
pub use self::users::*;
