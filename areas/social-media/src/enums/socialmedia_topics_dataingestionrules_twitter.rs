// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TwitterDataIngestionRuleResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}

#[model]
pub enum TwitterDataIngestionRuleVersionResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}
