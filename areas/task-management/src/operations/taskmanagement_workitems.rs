// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a task management workitem.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems",
    output = models::Workitem,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitem:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitems {
    #[body]
    pub body: Payload<models::WorkitemCreate>,
}

/// Delete a task management workitem.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/workitems/{workitemId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitem:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorkitem {
    #[path]
    pub workitem_id: String,
}

/// Get a task management workitem.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/{workitemId}",
    output = models::Workitem,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitem:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitem {
    #[path]
    pub workitem_id: String,
    #[query(values = ["type", "workbin", "status", "queue", "assignee"])]
    pub expands: Option<Vec<String>>,
}

/// Update a task management workitem.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/workitems/{workitemId}",
    output = models::Workitem,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitem:edit", "workitems:workitem:accept"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorkitem {
    #[path]
    pub workitem_id: String,
    #[body]
    pub body: Payload<models::WorkitemUpdate>,
}
