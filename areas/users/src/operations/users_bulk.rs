// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update users in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/users/bulk",
    output = models::UserEntityListing,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:edit", "directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PatchUsersBulk {
    #[body]
    pub body: Payload<Vec<models::PatchUser>>,
}
