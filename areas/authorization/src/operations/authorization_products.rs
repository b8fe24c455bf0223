// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List authorization products.
#[operation(
    method = GET,
    path = "/api/v2/authorization/products",
    output = models::OrganizationProductEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"]
)]
#[derive(Clone)]
pub struct GetAuthorizationProducts {}
