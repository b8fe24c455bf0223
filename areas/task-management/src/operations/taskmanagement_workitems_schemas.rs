// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List task management workitem schemas.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/schemas",
    output = models::DataSchemaListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitemSchema:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsSchemas {}

/// Create a task management workitem schema.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/schemas",
    output = models::DataSchema,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitemSchema:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemsSchemas {
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List task management workitem schema core types.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/schemas/coretypes",
    output = models::CoretypeListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitemSchema:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsSchemasCoretypes {}

/// Get a task management workitem schema core type.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/schemas/coretypes/{coreTypeName}",
    output = models::Coretype,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitemSchema:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsSchemasCoretype {
    #[path]
    pub core_type_name: String,
}

/// Get task management workitem schema limits.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/schemas/limits",
    output = models::SchemaQuantityLimits,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitemSchema:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsSchemasLimits {}

/// Delete a task management workitem schema.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/workitems/schemas/{schemaId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitemSchema:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorkitemsSchema {
    #[path]
    pub schema_id: String,
}

/// Get a task management workitem schema.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitemSchema:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsSchema {
    #[path]
    pub schema_id: String,
}

/// Replace a task management workitem schema.
#[operation(
    method = PUT,
    path = "/api/v2/taskmanagement/workitems/schemas/{schemaId}",
    output = models::DataSchema,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitemSchema:edit"]
)]
#[derive(Clone)]
pub struct PutTaskmanagementWorkitemsSchema {
    #[path]
    pub schema_id: String,
    #[body]
    pub body: Payload<models::DataSchema>,
}

/// List a task management workitem schema's versions.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/schemas/{schemaId}/versions",
    output = models::DataSchemaListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitemSchema:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsSchemaVersions {
    #[path]
    pub schema_id: String,
}

/// Get a task management workitem schema's version.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/schemas/{schemaId}/versions/{versionId}",
    output = models::DataSchema,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitemSchema:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsSchemaVersion {
    #[path]
    pub schema_id: String,
    #[path]
    pub version_id: String,
}
