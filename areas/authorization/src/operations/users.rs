// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a user's roles.
#[operation(
    method = GET,
    path = "/api/v2/users/{subjectId}/roles",
    output = models::UserAuthorization,
    areas = ["authorization", "users"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:grant:view"]
)]
#[derive(Clone)]
pub struct GetUserRoles {
    #[path(aliases = ["userId"])]
    pub subject_id: String,
}

/// Replace a user's roles.
#[operation(
    method = PUT,
    path = "/api/v2/users/{subjectId}/roles",
    output = models::UserAuthorization,
    areas = ["authorization", "users"],
    scopes = ["authorization"],
    any_permission = ["authorization:grant:add"],
    inverse(
        members(
            change = replace,
            items = "roles",
            key = ["id"],
            list = "/api/v2/users/{subjectId}/roles",
            named = ["id=body[]"],
            noun = "role",
            remove = "PUT /api/v2/authorization/roles/{id}/users/remove [\"{subjectId}\"]"
        )
    )
)]
#[derive(Clone)]
pub struct PutUserRoles {
    #[path(aliases = ["userId"])]
    pub subject_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}
