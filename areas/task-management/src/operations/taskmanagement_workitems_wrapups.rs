// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a task management workitem's wrap-ups.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/wrapups",
    output = models::WorkitemWrapupEntityListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:wrapup:view"],
    paging(
        item = models::WorkitemWrapup,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemWrapups {
    #[path]
    pub workitem_id: String,
    #[query(values = ["wrapupCode"])]
    pub expands: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}
