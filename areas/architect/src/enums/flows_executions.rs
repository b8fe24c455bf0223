// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FlowRuntimeExecutionStatus {
    Unknown = "UNKNOWN",
    Running = "RUNNING",
    Error = "ERROR",
    Terminated = "TERMINATED",
    Completed = "COMPLETED",
    Failed = "FAILED",
}
