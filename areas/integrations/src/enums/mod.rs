// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod integrations;
mod integrations_actions;
mod integrations_clientapps;
mod integrations_speech;
mod integrations_unifiedcommunications;

pub use cordboard_models::enums::*;

pub use self::integrations::*;
pub use self::integrations_actions::*;
pub use self::integrations_clientapps::*;
pub use self::integrations_speech::*;
pub use self::integrations_unifiedcommunications::*;
