// Generated: change the generator or its overrides, never this file.

//! The requests.

mod integrations;
mod integrations_actions;
mod integrations_botconnector;
mod integrations_botconnectors;
mod integrations_clientapps;
mod integrations_config;
mod integrations_credentials;
mod integrations_eventlog;
mod integrations_speech;
mod integrations_types;
mod integrations_unifiedcommunications;
mod integrations_userapps;
mod integrations_webhooks;
mod integrations_workforcemanagement;

pub use self::integrations::*;
pub use self::integrations_actions::*;
pub use self::integrations_botconnector::*;
pub use self::integrations_botconnectors::*;
pub use self::integrations_clientapps::*;
pub use self::integrations_config::*;
pub use self::integrations_credentials::*;
pub use self::integrations_eventlog::*;
pub use self::integrations_speech::*;
pub use self::integrations_types::*;
pub use self::integrations_unifiedcommunications::*;
pub use self::integrations_userapps::*;
pub use self::integrations_webhooks::*;
pub use self::integrations_workforcemanagement::*;
