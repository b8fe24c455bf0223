// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get screen monitor session details.
#[operation(
    method = GET,
    path = "/api/v2/screenmonitors/sessions/details",
    output = models::ScreenMonitoringDetails,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring", "screen-monitoring:readonly"],
    any_permission = ["realtimeMonitor:screenSession:view"]
)]
#[derive(Clone)]
pub struct GetScreenmonitorsSessionsDetails {}

/// Submit screen monitor session user details.
#[operation(
    method = POST,
    path = "/api/v2/screenmonitors/sessions/users/details",
    output = models::ScreenMonitoringUserDetailsEntityListing,
    areas = ["screen-monitoring"],
    effect = read,
    resend_safe = true,
    scopes = ["screen-monitoring", "screen-monitoring:readonly"],
    any_permission = ["realtimeMonitor:screenSession:view"]
)]
#[derive(Clone)]
pub struct PostScreenmonitorsSessionsUsersDetails {
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Get screen monitor settings.
#[operation(
    method = GET,
    path = "/api/v2/screenmonitors/settings",
    output = models::ScreenMonitorSettings,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring", "screen-monitoring:readonly"],
    any_permission = ["realtimeMonitor:settings:view"]
)]
#[derive(Clone)]
pub struct GetScreenmonitorsSettings {}

/// Replace screen monitor settings.
#[operation(
    method = PUT,
    path = "/api/v2/screenmonitors/settings",
    status = 204,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring"],
    any_permission = ["realtimeMonitor:settings:edit"]
)]
#[derive(Clone)]
pub struct PutScreenmonitorsSettings {
    #[body]
    pub body: Payload<models::ScreenMonitorSettings>,
}

/// List a screen monitor user's sessions.
#[operation(
    method = GET,
    path = "/api/v2/screenmonitors/users/{userId}/sessions",
    output = models::ScreenMonitoringSessionEntityListing,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring", "screen-monitoring:readonly"],
    any_permission = ["realtimeMonitor:screen:monitorConversation", "realtimeMonitor:screen:monitorAgent"]
)]
#[derive(Clone)]
pub struct GetScreenmonitorsUserSessions {
    #[path]
    pub user_id: String,
}
