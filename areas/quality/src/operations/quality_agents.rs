// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Timestamp, operation};

use crate::models;

/// List quality agent activity.
#[operation(
    method = GET,
    path = "/api/v2/quality/agents/activity",
    output = models::AgentActivityEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluation:view"],
    paging(
        item = models::AgentActivity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityAgentsActivity {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub start_time: Option<Timestamp>,
    #[query]
    pub end_time: Option<Timestamp>,
    #[query]
    pub agent_user_id: Option<Vec<String>>,
    #[query]
    pub evaluator_user_id: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub group: Option<String>,
    #[query]
    pub agent_team_id: Option<String>,
    #[query]
    pub form_context_id: Option<String>,
    #[query(default = "Legacy", values = ["Any", "Legacy"])]
    pub user_state: Option<String>,
}
