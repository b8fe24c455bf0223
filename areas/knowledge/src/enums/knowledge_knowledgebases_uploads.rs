// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum GetUploadSourceUrlJobStatusResponseStatus {
    Created = "Created",
    InProgress = "InProgress",
    Completed = "Completed",
    Failed = "Failed",
}
