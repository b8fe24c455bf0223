// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contact schemas.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/schemas",
    output = models::DataSchemaListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsSchemas {}

/// Create an external contact schema.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/schemas",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customFields:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactsSchemas {
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List external contact schema core types.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/schemas/coretypes",
    output = models::CoretypeListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsSchemasCoretypes {}

/// Get an external contact schema core type.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/schemas/coretypes/{coreTypeName}",
    output = models::Coretype,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsSchemasCoretype {
    #[path]
    pub core_type_name: String,
}

/// Get external contact schema limits.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/schemas/limits",
    output = models::SchemaQuantityLimits,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsSchemasLimits {}

/// Delete an external contact schema.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/contacts/schemas/{schemaId}",
    status = 204,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customFields:edit"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsContactsSchema {
    #[path]
    pub schema_id: String,
}

/// Get an external contact schema.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsSchema {
    #[path]
    pub schema_id: String,
}

/// Replace an external contact schema.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/contacts/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customFields:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsContactsSchema {
    #[path]
    pub schema_id: String,
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List an external contact schema's versions.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/schemas/{schemaId}/versions",
    output = models::DataSchemaListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsSchemaVersions {
    #[path]
    pub schema_id: String,
}

/// Get an external contact schema's version.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/schemas/{schemaId}/versions/{versionId}",
    output = models::DataSchema,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customFields:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsSchemaVersion {
    #[path]
    pub schema_id: String,
    #[path]
    pub version_id: String,
}
