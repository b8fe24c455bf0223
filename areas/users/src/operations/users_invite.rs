// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

/// Invite a user.
#[operation(
    method = POST,
    path = "/api/v2/users/{userId}/invite",
    status = 204,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["admin", "directory:organization:admin", "directory:user:setPassword"]
)]
#[derive(Clone)]
pub struct PostUserInvite {
    #[path]
    pub user_id: String,
    #[query(default = false)]
    pub force: Option<bool>,
}
