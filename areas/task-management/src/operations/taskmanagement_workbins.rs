// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a task management workbin.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workbins",
    output = models::Workbin,
    status = 201,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workbin:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkbins {
    #[body]
    pub body: Payload<models::WorkbinCreate>,
}

/// Query task management workbins.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workbins/query",
    output = models::WorkbinQueryEntityListing,
    areas = ["task-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workitems", "workitems:readonly"],
    all_permissions = ["workitems:workbin:view"],
    paging(
        cursors = ["after"],
        item = models::Workbin,
        items = "entities",
        next_uri = "nextUri",
        param = "body.after",
        size = "body.pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkbinsQuery {
    #[body]
    pub body: Payload<models::WorkbinQueryRequest>,
}

/// Delete a task management workbin.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/workbins/{workbinId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workbin:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorkbin {
    #[path]
    pub workbin_id: String,
}

/// Get a task management workbin.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workbins/{workbinId}",
    output = models::Workbin,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workbin:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkbin {
    #[path]
    pub workbin_id: String,
}

/// Update a task management workbin.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/workbins/{workbinId}",
    output = models::Workbin,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workbin:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorkbin {
    #[path]
    pub workbin_id: String,
    #[body]
    pub body: Payload<models::WorkbinUpdate>,
}

/// List a task management workbin's history.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workbins/{workbinId}/history",
    output = models::WorkbinChangeListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workbin:view"],
    paging(
        cursors = ["after"],
        item = models::WorkitemsChangeWorkbinDelta,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkbinHistory {
    #[path]
    pub workbin_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// List a task management workbin's versions.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workbins/{workbinId}/versions",
    output = models::WorkbinVersionListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workbin:view"],
    paging(
        cursors = ["after"],
        item = models::WorkbinVersion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkbinVersions {
    #[path]
    pub workbin_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get a task management workbin's version.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workbins/{workbinId}/versions/{entityVersion}",
    output = models::WorkbinVersion,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workbin:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkbinVersion {
    #[path]
    pub workbin_id: String,
    #[path(minimum = 1)]
    pub entity_version: i64,
}
