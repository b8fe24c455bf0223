// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a user's call forwarding.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/callforwarding",
    output = models::CallForwarding,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["conversation:callForwarding:view"]
)]
#[derive(Clone)]
pub struct GetUserCallforwarding {
    #[path]
    pub user_id: String,
}

/// Update a user's call forwarding.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/callforwarding",
    output = models::CallForwarding,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["conversation:callForwarding:edit"]
)]
#[derive(Clone)]
pub struct PatchUserCallforwarding {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::CallForwarding>,
}

/// Replace a user's call forwarding.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/callforwarding",
    output = models::CallForwarding,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["conversation:callForwarding:edit"]
)]
#[derive(Clone)]
pub struct PutUserCallforwarding {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::CallForwarding>,
}
