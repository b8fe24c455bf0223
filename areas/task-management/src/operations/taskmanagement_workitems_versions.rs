// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a task management workitem's versions.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/versions",
    output = models::WorkitemVersionListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitem:view"],
    paging(
        cursors = ["after"],
        item = models::WorkitemVersion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemVersions {
    #[path]
    pub workitem_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get a task management workitem's version.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/versions/{entityVersion}",
    output = models::WorkitemVersion,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitem:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemVersion {
    #[path]
    pub workitem_id: String,
    #[path(minimum = 1)]
    pub entity_version: i64,
}
