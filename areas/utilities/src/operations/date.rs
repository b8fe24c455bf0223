// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get date.
#[operation(method = GET, path = "/api/v2/date", output = models::ServerDate, areas = ["utilities"])]
#[derive(Clone)]
pub struct GetDate {}
