// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a user's state.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/state",
    output = models::UserState,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:userStateChange:view"]
)]
#[derive(Clone)]
pub struct GetUserState {
    #[path]
    pub user_id: String,
}

/// Replace a user's state.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/state",
    output = models::UserState,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:edit"]
)]
#[derive(Clone)]
pub struct PutUserState {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UserState>,
}
