// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List flow outcomes.
#[operation(
    method = GET,
    path = "/api/v2/flows/outcomes",
    output = models::FlowOutcomeListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowOutcome:view"],
    paging(
        item = models::FlowOutcome,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsOutcomes {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub description: Option<String>,
    #[query]
    pub name_or_description: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Create a flow outcome.
#[operation(
    method = POST,
    path = "/api/v2/flows/outcomes",
    output = models::FlowOutcome,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowOutcome:add"]
)]
#[derive(Clone)]
pub struct PostFlowsOutcomes {
    #[body]
    pub body: Option<Payload<models::FlowOutcome>>,
}

/// List flow outcome division views.
#[operation(
    method = GET,
    path = "/api/v2/flows/outcomes/divisionviews",
    output = models::FlowOutcomeDivisionViewEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowOutcome:search"],
    paging(
        item = models::FlowOutcomeDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsOutcomesDivisionviews {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Get a flow outcome.
#[operation(
    method = GET,
    path = "/api/v2/flows/outcomes/{flowOutcomeId}",
    output = models::FlowOutcome,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowOutcome:view"]
)]
#[derive(Clone)]
pub struct GetFlowsOutcome {
    #[path]
    pub flow_outcome_id: String,
}

/// Replace a flow outcome.
#[operation(
    method = PUT,
    path = "/api/v2/flows/outcomes/{flowOutcomeId}",
    output = models::Operation,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowOutcome:edit"]
)]
#[derive(Clone)]
pub struct PutFlowsOutcome {
    #[path]
    pub flow_outcome_id: String,
    #[body]
    pub body: Option<Payload<models::FlowOutcome>>,
}
