// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get authorization settings.
#[operation(
    method = GET,
    path = "/api/v2/authorization/settings",
    output = models::AuthorizationSettings,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["directory:organization:admin", "authorization:settings:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationSettings {}

/// Update authorization settings.
#[operation(
    method = PATCH,
    path = "/api/v2/authorization/settings",
    output = models::AuthorizationSettings,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["directory:organization:admin", "authorization:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchAuthorizationSettings {
    #[body]
    pub body: Payload<models::AuthorizationSettings>,
}
