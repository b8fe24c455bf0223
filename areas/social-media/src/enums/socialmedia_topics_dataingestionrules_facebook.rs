// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DataIngestionRuleStatusPatchRequestStatus {
    Active = "Active",
    Paused = "Paused",
}

#[model]
pub enum FacebookDataIngestionRuleResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}

#[model]
pub enum FacebookDataIngestionRuleVersionResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}
