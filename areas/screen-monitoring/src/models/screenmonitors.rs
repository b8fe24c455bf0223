// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct ScreenMonitorSettings {
    pub enable_agent_notifications: Field<bool>,
    pub max_simultaneous_screen_monitoring_sessions: Field<i64>,
}

#[model]
pub struct ScreenMonitoringDetails {
    #[field(required)]
    pub count: Field<i64>,
}

#[model]
pub struct ScreenMonitoringSessionEntityListing {
    pub entities: Field<Vec<models::ScreenMonitoringSession>>,
}

#[model]
pub struct ScreenMonitoringUserDetails {
    pub count: Field<i64>,
    #[field(required)]
    pub target_user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct ScreenMonitoringUserDetailsEntityListing {
    pub entities: Field<Vec<models::ScreenMonitoringUserDetails>>,
}
