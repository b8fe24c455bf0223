// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Terminate a task management workitem.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/{workitemId}/terminate",
    output = models::Workitem,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:workitem:terminate"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemTerminate {
    #[path]
    pub workitem_id: String,
    #[body]
    pub body: Option<Payload<models::WorkitemTerminate>>,
}
