// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List flow lookup.
#[operation(
    method = GET,
    path = "/api/v2/flows/lookup",
    output = models::FlowEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"],
    paging(
        item = models::Flow,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsLookup {
    #[query]
    pub id: Vec<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
}
