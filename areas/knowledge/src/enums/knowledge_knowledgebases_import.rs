// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeImportJobRequestFileType {
    Json = "Json",
    Csv = "Csv",
    Xlsx = "Xlsx",
}

#[model]
pub enum KnowledgeImportJobResponseFileType {
    Json = "Json",
    Csv = "Csv",
    Xlsx = "Xlsx",
}

#[model]
pub enum KnowledgeImportJobResponseStatus {
    Created = "Created",
    ValidationInProgress = "ValidationInProgress",
    ValidationCompleted = "ValidationCompleted",
    ValidationFailed = "ValidationFailed",
    Started = "Started",
    InProgress = "InProgress",
    Completed = "Completed",
    PartialCompleted = "PartialCompleted",
    Failed = "Failed",
    AbortRequested = "AbortRequested",
    Aborted = "Aborted",
}
