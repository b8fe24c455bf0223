// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BulkJobAction {
    TerminateWorkitems = "TerminateWorkitems",
    AddWorkitems = "AddWorkitems",
}

#[model]
pub enum BulkJobState {
    Idle = "Idle",
    Queued = "Queued",
    Running = "Running",
    Succeeded = "Succeeded",
    Failed = "Failed",
    Cancelled = "Cancelled",
    Terminated = "Terminated",
}

#[model]
pub enum BulkJobUpdateState {
    Queued = "Queued",
    Terminated = "Terminated",
}
