// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

/// List a user's profile skills.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/profileskills",
    output = Vec<String>,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:userProfile:view"]
)]
#[derive(Clone)]
pub struct GetUserProfileskills {
    #[path]
    pub user_id: String,
}

/// Replace a user's profile skills.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/profileskills",
    output = Vec<String>,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:userProfile:edit"]
)]
#[derive(Clone)]
pub struct PutUserProfileskills {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}
