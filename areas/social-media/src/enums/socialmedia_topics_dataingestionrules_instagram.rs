// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum InstagramDataIngestionRuleResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}

#[model]
pub enum InstagramDataIngestionRuleVersionResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}
