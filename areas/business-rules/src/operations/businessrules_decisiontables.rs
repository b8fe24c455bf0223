// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List business rule decision tables.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables",
    output = models::DecisionTableListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTable:view"],
    paging(
        item = models::DecisionTable,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontables {
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub division_ids: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
}

/// Create a business rule decision table.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables",
    output = models::DecisionTableVersion,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTable:add", "businessrules:businessRulesSchema:view",
        "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontables {
    #[body]
    pub body: Payload<models::CreateDecisionTableRequest>,
}

/// Delete a business rule decision table.
#[operation(
    method = DELETE,
    path = "/api/v2/businessrules/decisiontables/{tableId}",
    status = 204,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:delete"]
)]
#[derive(Clone)]
pub struct DeleteBusinessrulesDecisiontable {
    #[path]
    pub table_id: String,
    #[query(default = false)]
    pub force_delete: Option<bool>,
}

/// Get a business rule decision table.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/{tableId}",
    output = models::DecisionTable,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTable:view"]
)]
#[derive(Clone)]
pub struct GetBusinessrulesDecisiontable {
    #[path]
    pub table_id: String,
}

/// Update a business rule decision table.
#[operation(
    method = PATCH,
    path = "/api/v2/businessrules/decisiontables/{tableId}",
    output = models::DecisionTable,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    all_permissions = ["businessrules:decisionTable:edit", "businessrules:businessRulesSchema:view",
        "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PatchBusinessrulesDecisiontable {
    #[path]
    pub table_id: String,
    #[body]
    pub body: Payload<models::UpdateDecisionTableRequest>,
}
