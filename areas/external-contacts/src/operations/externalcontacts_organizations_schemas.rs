// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contact organization schemas.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/schemas",
    output = models::DataSchemaListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsSchemas {}

/// Create an external contact organization schema.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/organizations/schemas",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customFields:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsOrganizationsSchemas {
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List external contact organization schema core types.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/schemas/coretypes",
    output = models::CoretypeListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsSchemasCoretypes {}

/// Get an external contact organization schema core type.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/schemas/coretypes/{coreTypeName}",
    output = models::Coretype,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsSchemasCoretype {
    #[path]
    pub core_type_name: String,
}

/// Get external contact organization schema limits.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/schemas/limits",
    output = models::SchemaQuantityLimits,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsSchemasLimits {}

/// Get an external contact organization schema.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsSchema {
    #[path]
    pub schema_id: String,
}

/// Replace an external contact organization schema.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/organizations/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customFields:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsOrganizationsSchema {
    #[path]
    pub schema_id: String,
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List an external contact organization schema's versions.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/schemas/{schemaId}/versions",
    output = models::DataSchemaListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsSchemaVersions {
    #[path]
    pub schema_id: String,
}

/// Get an external contact organization schema's version.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/schemas/{schemaId}/versions/{versionId}",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsSchemaVersion {
    #[path]
    pub schema_id: String,
    #[path]
    pub version_id: String,
}
