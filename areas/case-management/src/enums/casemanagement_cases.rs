// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CaseCreationStatus {
    Pending = "Pending",
    InProgress = "InProgress",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum CasePriority {
    Unknown = "Unknown",
    Urgent = "Urgent",
    High = "High",
    Medium = "Medium",
    Low = "Low",
}

#[model]
pub enum CaseStatus {
    Unknown = "Unknown",
    Open = "Open",
    InProgress = "InProgress",
    Terminating = "Terminating",
    Terminated = "Terminated",
    Closed = "Closed",
    Failed = "Failed",
}

#[model]
pub enum CaseAssociationAssociationType {
    Activity = "Activity",
    Enquiry = "Enquiry",
    Initiation = "Initiation",
}

#[model]
pub enum CasePriorityUpdatePriority {
    Unknown = "Unknown",
    Urgent = "Urgent",
    High = "High",
    Medium = "Medium",
    Low = "Low",
}

#[model]
pub enum StageStatus {
    Unknown = "Unknown",
    InProgress = "InProgress",
    Open = "Open",
    Completed = "Completed",
    Terminated = "Terminated",
}

#[model]
pub enum StepStatus {
    Unknown = "Unknown",
    InProgress = "InProgress",
    Open = "Open",
    Completed = "Completed",
    Terminated = "Terminated",
}

#[model]
pub enum TerminateJobJobType {
    Unknown = "Unknown",
    Terminate = "Terminate",
}

#[model]
pub enum TerminateJobStatus {
    Unknown = "Unknown",
    Queued = "Queued",
    InProgress = "InProgress",
    Succeeded = "Succeeded",
    Failed = "Failed",
}
