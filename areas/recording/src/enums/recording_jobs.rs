// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ExecuteRecordingJobsQueryState {
    Processing = "PROCESSING",
}

#[model]
pub enum RecordingJobState {
    Fulfilled = "FULFILLED",
    Pending = "PENDING",
    Ready = "READY",
    Processing = "PROCESSING",
    Cancelled = "CANCELLED",
    Failed = "FAILED",
}

#[model]
pub enum RecordingJobsQueryAction {
    Archive = "ARCHIVE",
    Delete = "DELETE",
    Export = "EXPORT",
}
