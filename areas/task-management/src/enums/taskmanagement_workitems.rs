// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WorkitemAssignmentState {
    Unknown = "Unknown",
    AcdStarted = "AcdStarted",
    Alerting = "Alerting",
    AlertTimeout = "AlertTimeout",
    AcdCancelled = "AcdCancelled",
    Terminated = "Terminated",
    Idle = "Idle",
    Declined = "Declined",
    Connected = "Connected",
    Disconnected = "Disconnected",
    Parked = "Parked",
    Held = "Held",
    AcdExpired = "AcdExpired",
}

#[model]
pub enum WorkitemStatusCategory {
    Open = "Open",
    InProgress = "InProgress",
    Waiting = "Waiting",
    Closed = "Closed",
    Unknown = "Unknown",
}

#[model]
pub enum WorkitemUpdateAssignmentOperation {
    AgentAssignmentAlerting = "AgentAssignmentAlerting",
    QueueAssignmentAlerting = "QueueAssignmentAlerting",
}

#[model]
pub enum WorkitemUpdateAssignmentState {
    Unknown = "Unknown",
    AcdStarted = "AcdStarted",
    Alerting = "Alerting",
    AlertTimeout = "AlertTimeout",
    AcdCancelled = "AcdCancelled",
    Terminated = "Terminated",
    Idle = "Idle",
    Declined = "Declined",
    Connected = "Connected",
    Disconnected = "Disconnected",
    Parked = "Parked",
    Held = "Held",
    AcdExpired = "AcdExpired",
}
