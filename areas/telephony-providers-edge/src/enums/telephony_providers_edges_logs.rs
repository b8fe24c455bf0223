// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum EdgeLogsJobState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum EdgeLogsJobFileState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum EdgeLogsJobFileUploadStatus {
    Uploading = "UPLOADING",
    NotUploaded = "NOT_UPLOADED",
    Uploaded = "UPLOADED",
    ErrorOnUpload = "ERROR_ON_UPLOAD",
}

#[model]
pub enum EdgeLogsJobResponseState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
