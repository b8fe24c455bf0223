// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum RecordingUploadReportState {
    InProgress = "InProgress",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum RecordingUploadReportRequestUploadStatus {
    Pending = "Pending",
    Success = "Success",
    Failure = "Failure",
    WaitForConversation = "WaitForConversation",
}
