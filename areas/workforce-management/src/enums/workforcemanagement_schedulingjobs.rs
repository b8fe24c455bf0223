// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SchedulingProcessingErrorInternalErrorCode {
    BadJson = "BadJson",
    NotFound = "NotFound",
    Fail = "Fail",
}

#[model]
pub enum SchedulingStatusResponseStatus {
    Pending = "Pending",
    Success = "Success",
    Failed = "Failed",
    Ongoing = "Ongoing",
    PartialFailure = "PartialFailure",
}
