// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a user's routing status.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/routingstatus",
    output = models::RoutingStatus,
    areas = ["users"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUserRoutingstatus {
    #[path]
    pub user_id: String,
}

/// Replace a user's routing status.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/routingstatus",
    output = models::RoutingStatus,
    areas = ["users"],
    scopes = ["users"]
)]
#[derive(Clone)]
pub struct PutUserRoutingstatus {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::RoutingStatus>,
}
