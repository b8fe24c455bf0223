// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List a business rule decision table's versions.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions",
    output = models::DecisionTableVersionListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTable:view"],
    paging(
        item = models::DecisionTableVersion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableVersions {
    #[path]
    pub table_id: String,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub status: Option<Vec<String>>,
    #[query]
    pub has_snapshot: Option<bool>,
}

/// Add to a business rule decision table's versions.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions",
    output = models::DecisionTableVersion,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:add"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersions {
    #[path]
    pub table_id: String,
    #[body]
    pub body: Option<Payload<models::CreateDecisionTableVersionRequest>>,
}

/// Delete a business rule decision table's version.
#[operation(
    method = DELETE,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}",
    status = 204,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:delete"]
)]
#[derive(Clone)]
pub struct DeleteBusinessrulesDecisiontableVersion {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
}

/// Get a business rule decision table's version.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}",
    output = models::DecisionTableVersion,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTable:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableVersion {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
}

/// Update a business rule decision table's version.
#[operation(
    method = PATCH,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}",
    output = models::DecisionTableVersion,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:edit"]
)]
#[derive(Clone)]
pub struct PatchBusinessrulesDecisiontableVersion {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::UpdateDecisionTableVersionRequest>,
}

/// Copy a business rule decision table's version.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/copy",
    output = models::DecisionTableVersion,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:copy"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionCopy {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::CopyDecisionTableRequest>,
}

/// Execute a business rule decision table's version.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/execute",
    output = models::DecisionTableExecutionResponse,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:execute"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionExecute {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::DecisionTableExecutionRequest>,
}

/// Publish a business rule decision table's version.
#[operation(
    method = PUT,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/publish",
    output = models::DecisionTableVersion,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:publish"]
)]
#[derive(Clone)]
pub struct PutBusinessrulesDecisiontableVersionPublish {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
}

/// Rollback a business rule decision table's version.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rollback",
    output = Json,
    areas = ["business-rules"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionRollback {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// List a version's rows.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows",
    output = models::DecisionTableRowListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableRow:view"],
    paging(
        item = models::DecisionTableRow,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableVersionRows {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[query]
    pub page_number: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Add to a version's rows.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows",
    output = models::DecisionTableRow,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTableRow:add", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionRows {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::CreateDecisionTableRowRequest>,
}

/// Add a version's rows in bulk.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows/bulk/add",
    output = models::BulkAddDecisionTableRowsResponse,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTableRow:add", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionRowsBulkAdd {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::BulkAddDecisionTableRowsRequest>,
}

/// Remove a version's rows in bulk.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows/bulk/remove",
    status = 204,
    areas = ["business-rules"],
    effect = delete,
    resend_safe = false,
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTableRow:delete", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionRowsBulkRemove {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::BulkDeleteDecisionTableRowsRequest>,
}

/// Update a version's rows in bulk.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows/bulk/update",
    output = models::BulkUpdateDecisionTableRowsResponse,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTableRow:edit", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionRowsBulkUpdate {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::BulkUpdateDecisionTableRowsRequest>,
}

/// Search a version's rows.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows/search",
    output = models::DecisionTableRowListing,
    areas = ["business-rules"],
    effect = read,
    resend_safe = true,
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableRow:search"],
    paging(
        item = models::DecisionTableRow,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionRowsSearch {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<models::SearchDecisionTableRowsRequest>,
    #[query]
    pub page_number: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Delete a version's row.
#[operation(
    method = DELETE,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows/{rowId}",
    status = 204,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTableRow:delete", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct DeleteBusinessrulesDecisiontableVersionRow {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[path]
    pub row_id: String,
}

/// Get a version's row.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows/{rowId}",
    output = models::DecisionTableRow,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableRow:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableVersionRow {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[path]
    pub row_id: String,
}

/// Replace a version's row.
#[operation(
    method = PUT,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/rows/{rowId}",
    output = models::DecisionTableRow,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTableRow:edit", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PutBusinessrulesDecisiontableVersionRow {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[path]
    pub row_id: String,
    #[body]
    pub body: Payload<models::PutDecisionTableRowRequest>,
}

/// Delete a version's snapshot.
#[operation(
    method = DELETE,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/snapshot",
    output = Json,
    areas = ["business-rules"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteBusinessrulesDecisiontableVersionSnapshot {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
}

/// Submit a version's snapshot.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/snapshot",
    output = Json,
    areas = ["business-rules"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionSnapshot {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Sync a business rule decision table's version.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/versions/{tableVersion}/sync",
    output = models::DecisionTableVersion,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:edit"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableVersionSync {
    #[path]
    pub table_id: String,
    #[path]
    pub table_version: i64,
}
