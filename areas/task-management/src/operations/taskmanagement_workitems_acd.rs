// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Cancel a task management workitem's ACD.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/acd/cancel",
    output = models::Workitem,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitem:cancelRouting"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemAcdCancel {
    #[path]
    pub workitem_id: String,
}
