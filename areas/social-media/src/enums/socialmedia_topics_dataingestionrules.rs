// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DataIngestionRuleResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}
