// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod routing_assessments;
mod routing_email_domains;
mod routing_email_outbound;
mod routing_message;
mod routing_predictors;
mod routing_queues;
mod routing_settings;
mod routing_skillgroups;
mod routing_sms;
mod routing_users;

pub use cordboard_models::enums::*;

pub use self::routing_assessments::*;
pub use self::routing_email_domains::*;
pub use self::routing_email_outbound::*;
pub use self::routing_message::*;
pub use self::routing_predictors::*;
pub use self::routing_queues::*;
pub use self::routing_settings::*;
pub use self::routing_skillgroups::*;
pub use self::routing_sms::*;
pub use self::routing_users::*;
