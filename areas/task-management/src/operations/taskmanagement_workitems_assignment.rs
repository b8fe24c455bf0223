// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a task management workitem's assignment.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/assignment",
    status = 202,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitem:pull", "workitems:workitem:assign"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorkitemAssignment {
    #[path]
    pub workitem_id: String,
    #[body]
    pub body: Payload<models::WorkitemManualAssign>,
}
