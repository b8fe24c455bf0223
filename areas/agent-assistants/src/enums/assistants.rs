// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AssistantQueueUsersJobsRequestAction {
    AutoAssignment = "AutoAssignment",
    ManualAssignment = "ManualAssignment",
}

#[model]
pub enum AssistantQueueUsersJobsResponseStatus {
    InProgress = "InProgress",
    Succeeded = "Succeeded",
    Failed = "Failed",
}
