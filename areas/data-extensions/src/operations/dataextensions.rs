// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List data extension core types.
#[operation(
    method = GET,
    path = "/api/v2/dataextensions/coretypes",
    output = models::CoretypeListing,
    areas = ["data-extensions"],
    scopes = ["data-extensions"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetDataextensionsCoretypes {}

/// Get a data extension core type.
#[operation(
    method = GET,
    path = "/api/v2/dataextensions/coretypes/{coretypeName}",
    output = models::Coretype,
    areas = ["data-extensions"],
    scopes = ["data-extensions"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetDataextensionsCoretype {
    #[path(
        values = ["text", "longtext", "url", "identifier", "enum", "date", "datetime", "integer", "number",
            "checkbox", "tag"]
    )]
    pub coretype_name: String,
}

/// Get data extension limits.
#[operation(
    method = GET,
    path = "/api/v2/dataextensions/limits",
    output = models::SchemaQuantityLimits,
    areas = ["data-extensions"],
    scopes = ["data-extensions"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetDataextensionsLimits {}
