// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Disconnect a task management workitem.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/disconnect",
    output = models::Workitem,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitem:disconnect"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemDisconnect {
    #[path]
    pub workitem_id: String,
}
