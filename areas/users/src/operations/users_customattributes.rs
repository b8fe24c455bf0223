// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List user custom attribute schemas.
#[operation(
    method = GET,
    path = "/api/v2/users/customattributes/schemas",
    output = models::DataSchemaListing,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["users:customAttributesSchema:view"]
)]
#[derive(Clone)]
pub struct GetUsersCustomattributesSchemas {}

/// Create a user custom attribute schema.
#[operation(
    method = POST,
    path = "/api/v2/users/customattributes/schemas",
    output = models::DataSchema,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["users:customAttributesSchema:add"]
)]
#[derive(Clone)]
pub struct PostUsersCustomattributesSchemas {
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List user custom attribute schema core types.
#[operation(
    method = GET,
    path = "/api/v2/users/customattributes/schemas/coretypes",
    output = models::CoretypeListing,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["users:customAttributesSchema:view"]
)]
#[derive(Clone)]
pub struct GetUsersCustomattributesSchemasCoretypes {}

/// Get a user custom attribute schema core type.
#[operation(
    method = GET,
    path = "/api/v2/users/customattributes/schemas/coretypes/{coreTypeName}",
    output = models::Coretype,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["users:customAttributesSchema:view"]
)]
#[derive(Clone)]
pub struct GetUsersCustomattributesSchemasCoretype {
    #[path]
    pub core_type_name: String,
}

/// Get user custom attribute schema limits.
#[operation(
    method = GET,
    path = "/api/v2/users/customattributes/schemas/limits",
    output = models::SchemaQuantityLimits,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["users:customAttributesSchema:view"]
)]
#[derive(Clone)]
pub struct GetUsersCustomattributesSchemasLimits {}

/// Delete a user custom attribute schema.
#[operation(
    method = DELETE,
    path = "/api/v2/users/customattributes/schemas/{schemaId}",
    status = 204,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["users:customAttributesSchema:delete"]
)]
#[derive(Clone)]
pub struct DeleteUsersCustomattributesSchema {
    #[path]
    pub schema_id: String,
}

/// Get a user custom attribute schema.
#[operation(
    method = GET,
    path = "/api/v2/users/customattributes/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["users:customAttributesSchema:view"]
)]
#[derive(Clone)]
pub struct GetUsersCustomattributesSchema {
    #[path]
    pub schema_id: String,
}

/// Replace a user custom attribute schema.
#[operation(
    method = PUT,
    path = "/api/v2/users/customattributes/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["users:customAttributesSchema:edit"]
)]
#[derive(Clone)]
pub struct PutUsersCustomattributesSchema {
    #[path]
    pub schema_id: String,
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List a user custom attribute schema's versions.
#[operation(
    method = GET,
    path = "/api/v2/users/customattributes/schemas/{schemaId}/versions",
    output = models::DataSchemaListing,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["users:customAttributesSchema:view"]
)]
#[derive(Clone)]
pub struct GetUsersCustomattributesSchemaVersions {
    #[path]
    pub schema_id: String,
}

/// Get a user custom attribute schema's version.
#[operation(
    method = GET,
    path = "/api/v2/users/customattributes/schemas/{schemaId}/versions/{versionId}",
    output = models::DataSchema,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["users:customAttributesSchema:view"]
)]
#[derive(Clone)]
pub struct GetUsersCustomattributesSchemaVersion {
    #[path]
    pub schema_id: String,
    #[path]
    pub version_id: String,
}

/// Update a user's custom attributes.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/customattributes",
    output = Option<models::UserCustomAttributes>,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:edit"]
)]
#[derive(Clone)]
pub struct PatchUserCustomattributes {
    #[path]
    pub user_id: String,
    #[body(name = "userCustomAttributes")]
    pub body: Payload<models::UserCustomAttributesUpdateRequest>,
}

/// Replace a user's custom attributes.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/customattributes",
    output = models::UserCustomAttributes,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:edit"]
)]
#[derive(Clone)]
pub struct PutUserCustomattributes {
    #[path]
    pub user_id: String,
    #[body(name = "userCustomAttributes")]
    pub body: Payload<models::UserCustomAttributesUpdateRequest>,
}

/// List a user's custom attributes in bulk.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/customattributes/bulk",
    output = Vec<Json>,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:view"]
)]
#[derive(Clone)]
pub struct GetUserCustomattributesBulk {
    #[path]
    pub user_id: String,
    #[query]
    pub schema_ids: Vec<String>,
}

/// Update a user's custom attributes in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/customattributes/bulk",
    output = Option<models::UserCustomAttributes>,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:edit"]
)]
#[derive(Clone)]
pub struct PatchUserCustomattributesBulk {
    #[path]
    pub user_id: String,
    #[body(name = "userCustomAttributesList")]
    pub body: Payload<Vec<models::UserCustomAttributesUpdateRequest>>,
}

/// Delete a user's custom attribute.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/customattributes/{schemaId}",
    status = 204,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:edit"]
)]
#[derive(Clone)]
pub struct DeleteUserCustomattribute {
    #[path]
    pub user_id: String,
    #[path]
    pub schema_id: String,
}

/// Get a user's custom attribute.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/customattributes/{schemaId}",
    output = models::UserCustomAttributes,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:view"]
)]
#[derive(Clone)]
pub struct GetUserCustomattribute {
    #[path]
    pub user_id: String,
    #[path]
    pub schema_id: String,
}
