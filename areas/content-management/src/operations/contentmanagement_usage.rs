// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get content management usage.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/usage",
    output = models::Usage,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementUsage {}
