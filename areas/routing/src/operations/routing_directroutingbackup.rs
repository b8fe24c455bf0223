// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete my routing direct routing backup settings.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/directroutingbackup/settings/me",
    status = 204,
    areas = ["routing", "users"],
    scopes = ["routing"],
    any_permission = ["routing:directRoutingBackup:selfDelete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingDirectroutingbackupSettingsMe {}

/// Get my routing direct routing backup settings.
#[operation(
    method = GET,
    path = "/api/v2/routing/directroutingbackup/settings/me",
    output = models::AgentDirectRoutingBackupSettings,
    areas = ["routing", "users"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:directRoutingBackup:selfView"]
)]
#[derive(Clone)]
pub struct GetRoutingDirectroutingbackupSettingsMe {}

/// Replace my routing direct routing backup settings.
#[operation(
    method = PUT,
    path = "/api/v2/routing/directroutingbackup/settings/me",
    output = models::AgentDirectRoutingBackupSettings,
    areas = ["routing", "users"],
    scopes = ["routing"],
    any_permission = ["routing:directRoutingBackup:selfEdit"]
)]
#[derive(Clone)]
pub struct PutRoutingDirectroutingbackupSettingsMe {
    #[body]
    pub body: Payload<models::AgentDirectRoutingBackupSettings>,
}
