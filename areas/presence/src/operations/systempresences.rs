// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List system presences.
#[operation(
    method = GET,
    path = "/api/v2/systempresences",
    output = Vec<models::SystemPresence>,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"]
)]
#[derive(Clone)]
pub struct GetSystempresences {}
