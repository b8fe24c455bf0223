// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a business rule decision table's imports.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/imports",
    output = models::DecisionTableImportJobListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableImportJob:view"],
    paging(
        item = models::DecisionTableImportJob,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableImports {
    #[path]
    pub table_id: String,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Add to a business rule decision table's imports.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/imports",
    output = models::DecisionTableImportJob,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableImportJob:add"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::DecisionTableImportJob,
        poll = "/api/v2/businessrules/decisiontables/{tableId}/imports/{id}",
        state = ["status"],
        success = ["Complete"]
    ),
    upload(headers = "uploadHeaders", url = "uploadUrl")
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableImports {
    #[path]
    pub table_id: String,
    #[body]
    pub body: Payload<models::CreateDecisionTableImportJobRequest>,
}

/// Delete a business rule decision table's import.
#[operation(
    method = DELETE,
    path = "/api/v2/businessrules/decisiontables/{tableId}/imports/{importJobId}",
    status = 204,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTableImportJob:delete"]
)]
#[derive(Clone)]
pub struct DeleteBusinessrulesDecisiontableImport {
    #[path]
    pub table_id: String,
    #[path]
    pub import_job_id: String,
}

/// Get a business rule decision table's import.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}/imports/{importJobId}",
    output = models::DecisionTableImportJob,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTableImportJob:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontableImport {
    #[path]
    pub table_id: String,
    #[path]
    pub import_job_id: String,
}

/// Update a business rule decision table's import.
#[operation(
    method = PATCH,
    path = "/api/v2/businessrules/decisiontables/{tableId}/imports/{importJobId}",
    output = models::DecisionTableImportJob,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTableImportJob:edit"]
)]
#[derive(Clone)]
pub struct PatchBusinessrulesDecisiontableImport {
    #[path]
    pub table_id: String,
    #[path]
    pub import_job_id: String,
    #[body]
    pub body: Payload<models::UpdateDecisionTableImportJobRequest>,
}
