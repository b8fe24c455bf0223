// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Search business rule decision tables.
#[operation(
    method = GET,
    path = "/api/v2/businessrules/decisiontables/search",
    output = models::DecisionTableListing,
    areas = ["business-rules"],
    scopes = ["business-rules", "business-rules:readonly"],
    any_permission = ["businessrules:decisionTable:search"],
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
pub struct GetBusinessrulesDecisiontablesSearch {
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub schema_id: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub with_published_version: Option<bool>,
    #[query(values = ["ExecutionInputSchema", "ExecutionOutputSchema"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub ids: Option<Vec<String>>,
}
