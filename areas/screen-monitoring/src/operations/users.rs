// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Add to a user's screen monitor sessions.
#[operation(
    method = POST,
    path = "/api/v2/users/{userId}/screenmonitors/sessions",
    output = models::StartScreenMonitorResponseBody,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring"],
    any_permission = ["realtimeMonitor:screen:monitorAgent"]
)]
#[derive(Clone)]
pub struct PostUserScreenmonitorsSessions {
    #[path]
    pub user_id: String,
}

/// Delete a user's screen monitor session.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/screenmonitors/sessions/{screenMonitoringId}",
    status = 204,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring"],
    any_permission = ["realtimeMonitor:screen:monitorAgent"]
)]
#[derive(Clone)]
pub struct DeleteUserScreenmonitorsSession {
    #[path]
    pub user_id: String,
    #[path]
    pub screen_monitoring_id: String,
}

/// Get a user's screen monitor session.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/screenmonitors/sessions/{screenMonitoringId}",
    output = models::ScreenMonitoringSession,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring", "screen-monitoring:readonly"],
    any_permission = ["realtimeMonitor:screen:monitorAgent"]
)]
#[derive(Clone)]
pub struct GetUserScreenmonitorsSession {
    #[path]
    pub user_id: String,
    #[path]
    pub screen_monitoring_id: String,
}
