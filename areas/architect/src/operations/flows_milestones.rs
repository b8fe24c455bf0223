// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List flow milestones.
#[operation(
    method = GET,
    path = "/api/v2/flows/milestones",
    output = models::FlowMilestoneListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowMilestone:view"],
    paging(
        item = models::FlowMilestone,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsMilestones {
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

/// Create a flow milestone.
#[operation(
    method = POST,
    path = "/api/v2/flows/milestones",
    output = models::FlowMilestone,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowMilestone:add"]
)]
#[derive(Clone)]
pub struct PostFlowsMilestones {
    #[body]
    pub body: Option<Payload<models::FlowMilestone>>,
}

/// List flow milestone division views.
#[operation(
    method = GET,
    path = "/api/v2/flows/milestones/divisionviews",
    output = models::FlowMilestoneDivisionViewEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowMilestone:search"],
    paging(
        item = models::FlowMilestoneDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsMilestonesDivisionviews {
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

/// Delete a flow milestone.
#[operation(
    method = DELETE,
    path = "/api/v2/flows/milestones/{milestoneId}",
    output = Option<models::Empty>,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowMilestone:delete"]
)]
#[derive(Clone)]
pub struct DeleteFlowsMilestone {
    #[path]
    pub milestone_id: String,
}

/// Get a flow milestone.
#[operation(
    method = GET,
    path = "/api/v2/flows/milestones/{milestoneId}",
    output = models::FlowMilestone,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowMilestone:view"]
)]
#[derive(Clone)]
pub struct GetFlowsMilestone {
    #[path]
    pub milestone_id: String,
}

/// Replace a flow milestone.
#[operation(
    method = PUT,
    path = "/api/v2/flows/milestones/{milestoneId}",
    output = models::FlowMilestone,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowMilestone:edit"]
)]
#[derive(Clone)]
pub struct PutFlowsMilestone {
    #[path]
    pub milestone_id: String,
    #[body]
    pub body: Option<Payload<models::FlowMilestone>>,
}
