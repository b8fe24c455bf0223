// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContactImportJobResponseExecutionStep {
    Validating = "Validating",
    Validated = "Validated",
    Importing = "Importing",
}

#[model]
pub enum ContactImportJobResponseStatus {
    Created = "Created",
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
    Cancelled = "Cancelled",
}

#[model]
pub enum ContactImportJobStatusUpdateRequestStatus {
    Continue = "Continue",
    Cancel = "Cancel",
    Retry = "Retry",
}

#[model]
pub enum ContactImportJobStatusUpdateResponseStatus {
    Continue = "Continue",
    Cancel = "Cancel",
    Retry = "Retry",
}

#[model]
pub enum ContactImportSettingsMatchingCriteria {
    Email = "Email",
    Phone = "Phone",
}
