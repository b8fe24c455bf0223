// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a business rule decision table's exports.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/exports",
    output = models::DecisionTableExportJobListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableExportJob:view"],
    paging(
        item = models::DecisionTableExportJob,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableExports {
    #[path]
    pub table_id: String,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Add to a business rule decision table's exports.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/exports",
    output = models::DecisionTableExportJob,
    areas = ["business-rules"],
    effect = read,
    resend_safe = false,
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableExportJob:add"],
    job(
        download = "download.selfUri",
        failure = ["Failed"],
        id = ["id"],
        item = models::DecisionTableExportJob,
        poll = "/api/v2/businessrules/decisiontables/{tableId}/exports/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableExports {
    #[path]
    pub table_id: String,
    #[body]
    pub body: Payload<models::DecisionTableExportJobRequest>,
}

/// Delete a business rule decision table's export.
#[operation(
    method = DELETE,
    path = "/api/v2/businessrules/decisiontables/{tableId}/exports/{exportJobId}",
    status = 204,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTableExportJob:delete"]
)]
#[derive(Clone)]
pub struct DeleteBusinessrulesDecisiontableExport {
    #[path]
    pub table_id: String,
    #[path]
    pub export_job_id: String,
}

/// Get a business rule decision table's export.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/exports/{exportJobId}",
    output = models::DecisionTableExportJob,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableExportJob:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableExport {
    #[path]
    pub table_id: String,
    #[path]
    pub export_job_id: String,
}
