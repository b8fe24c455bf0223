// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a user's password.
#[operation(
    method = POST,
    path = "/api/v2/users/{userId}/password",
    status = 204,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:setPassword"]
)]
#[derive(Clone)]
pub struct PostUserPassword {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::ChangePasswordRequest>,
}
