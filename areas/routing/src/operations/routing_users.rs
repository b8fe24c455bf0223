// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete a routing user's direct routing backup settings.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/users/{userId}/directroutingbackup/settings",
    status = 204,
    areas = ["routing", "users"],
    scopes = ["routing"],
    any_permission = ["routing:directRoutingBackup:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingUserDirectroutingbackupSettings {
    #[path]
    pub user_id: String,
}

/// Get a routing user's direct routing backup settings.
#[operation(
    method = GET,
    path = "/api/v2/routing/users/{userId}/directroutingbackup/settings",
    output = models::AgentDirectRoutingBackupSettings,
    areas = ["routing", "users"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:directRoutingBackup:view"]
)]
#[derive(Clone)]
pub struct GetRoutingUserDirectroutingbackupSettings {
    #[path]
    pub user_id: String,
}

/// Replace a routing user's direct routing backup settings.
#[operation(
    method = PUT,
    path = "/api/v2/routing/users/{userId}/directroutingbackup/settings",
    output = models::AgentDirectRoutingBackupSettings,
    areas = ["routing", "users"],
    scopes = ["routing"],
    any_permission = ["routing:directRoutingBackup:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingUserDirectroutingbackupSettings {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::AgentDirectRoutingBackupSettings>,
}

/// Delete a routing user's utilization.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/users/{userId}/utilization",
    areas = ["routing", "users"],
    scopes = ["routing"],
    any_permission = ["routing:utilization:manage"]
)]
#[derive(Clone)]
pub struct DeleteRoutingUserUtilization {
    #[path]
    pub user_id: String,
}

/// Get a routing user's utilization.
#[operation(
    method = GET,
    path = "/api/v2/routing/users/{userId}/utilization",
    output = models::AgentMaxUtilizationResponse,
    areas = ["routing", "users"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:utilization:manage", "routing:utilization:view"]
)]
#[derive(Clone)]
pub struct GetRoutingUserUtilization {
    #[path]
    pub user_id: String,
}

/// Replace a routing user's utilization.
#[operation(
    method = PUT,
    path = "/api/v2/routing/users/{userId}/utilization",
    output = models::AgentMaxUtilizationResponse,
    areas = ["routing", "users"],
    scopes = ["routing"],
    any_permission = ["routing:utilization:manage"]
)]
#[derive(Clone)]
pub struct PutRoutingUserUtilization {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UtilizationRequest>,
}
