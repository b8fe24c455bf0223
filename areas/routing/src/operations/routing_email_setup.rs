// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get routing email setup.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/setup",
    output = models::EmailSetup,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailSetup {}
