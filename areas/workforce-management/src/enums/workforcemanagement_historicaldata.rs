// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum HistoricalDataDeleteEntityStatus {
    InProgress = "InProgress",
    Success = "Success",
}

#[model]
pub enum HistoricalDataDisallowedDeleteEntityReason {
    InvalidRequest = "InvalidRequest",
    ValidationInProgress = "ValidationInProgress",
    DeleteInProgress = "DeleteInProgress",
    RequestIdNotFound = "RequestIdNotFound",
}

#[model]
pub enum HistoricalDataJobEntityStatusState {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum HistoricalImportDeleteFilesJobResponseState {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum HistoricalImportOverallDeleteStatusResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
}

#[model]
pub enum HistoricalImportStatusStatus {
    Initiated = "Initiated",
    InProgress = "InProgress",
    Pending = "Pending",
    Success = "Success",
    Failed = "Failed",
    Cancelled = "Cancelled",
    Purged = "Purged",
    PurgePending = "PurgePending",
}

#[model]
pub enum HistoricalImportStatusType {
    Csv = "Csv",
    Json = "Json",
}
