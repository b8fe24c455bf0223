// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum LogCaptureDownloadExecutionResponseState {
    Running = "Running",
    Failed = "Failed",
    Succeeded = "Succeeded",
}

#[model]
pub enum LogCaptureQueryRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
}

#[model]
pub enum LogCaptureUserConfigurationCaptureMethod {
    OnDemand = "OnDemand",
    Scheduled = "Scheduled",
}
