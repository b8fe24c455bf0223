// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List business rule schemas.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/schemas",
    output = models::BusinessRulesDataSchemaListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:businessRulesSchema:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesSchemas {}

/// Create a business rule schema.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/schemas",
    output = models::BusinessRulesDataSchema,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:businessRulesSchema:add"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesSchemas {
    #[body]
    pub body: Payload<models::BusinessRulesSchemaCreateRequest>,
}

/// List business rule schema core types.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/schemas/coretypes",
    output = models::CoretypeListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:businessRulesSchema:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesSchemasCoretypes {}

/// Get a business rule schema core type.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/schemas/coretypes/{coreTypeName}",
    output = models::Coretype,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:businessRulesSchema:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesSchemasCoretype {
    #[path]
    pub core_type_name: String,
}

/// Delete a business rule schema.
#[operation(
    method = DELETE,
    path = "/api/v2/businessrules/schemas/{schemaId}",
    status = 204,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:businessRulesSchema:delete"]
)]
#[derive(Clone)]
pub struct DeleteBusinessrulesSchema {
    #[path]
    pub schema_id: String,
}

/// Get a business rule schema.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/schemas/{schemaId}",
    output = models::BusinessRulesDataSchema,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:businessRulesSchema:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesSchema {
    #[path]
    pub schema_id: String,
}

/// Replace a business rule schema.
#[operation(
    method = PUT,
    path = "/api/v2/businessrules/schemas/{schemaId}",
    output = models::BusinessRulesDataSchema,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:businessRulesSchema:edit"]
)]
#[derive(Clone)]
pub struct PutBusinessrulesSchema {
    #[path]
    pub schema_id: String,
    #[body]
    pub body: Payload<models::BusinessRulesSchemaUpdateRequest>,
}

/// List a business rule schema's versions.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/schemas/{schemaId}/versions",
    output = Json,
    areas = ["business-rules"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBusinessrulesSchemaVersions {
    #[path]
    pub schema_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Get a business rule schema's version.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/schemas/{schemaId}/versions/{schemaVersion}",
    output = Json,
    areas = ["business-rules"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetBusinessrulesSchemaVersion {
    #[path]
    pub schema_id: String,
    #[path]
    pub schema_version: String,
}
