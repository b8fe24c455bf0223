// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a user's out of office.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/outofoffice",
    output = models::OutOfOffice,
    areas = ["users"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUserOutofoffice {
    #[path]
    pub user_id: String,
}

/// Replace a user's out of office.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/outofoffice",
    output = models::OutOfOffice,
    areas = ["users"],
    scopes = ["users"]
)]
#[derive(Clone)]
pub struct PutUserOutofoffice {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::OutOfOffice>,
}
