// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a task management workitem's wrap-ups.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/users/me/wrapups",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:wrapupSelf:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorkitemUsersMeWrapups {
    #[path]
    pub workitem_id: String,
    #[body]
    pub body: Payload<models::WorkitemWrapupUpdate>,
}

/// List a user's wrap-ups.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/users/{userId}/wrapups",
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
pub struct GetTaskmanagementWorkitemUserWrapups {
    #[path]
    pub workitem_id: String,
    #[path]
    pub user_id: String,
    #[query(values = ["wrapupCode"])]
    pub expands: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Update a user's wrap-ups.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/users/{userId}/wrapups",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:wrapup:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorkitemUserWrapups {
    #[path]
    pub workitem_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::WorkitemWrapupUpdate>,
}
