// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get field config.
#[operation(
    method = GET,
    path = "/api/v2/fieldconfig",
    output = models::FieldConfig,
    areas = ["groups", "organization", "users"],
    lifecycle = deprecated,
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetFieldconfig {
    #[query(values = ["person", "group", "org"])]
    pub r#type: String,
}
