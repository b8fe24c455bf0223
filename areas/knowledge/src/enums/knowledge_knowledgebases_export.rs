// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeExportJobFilterExclude {
    Categories = "Categories",
    Labels = "Labels",
    Variations = "Variations",
}

#[model]
pub enum KnowledgeExportJobFilterVersionFilter {
    All = "All",
    Latest = "Latest",
}

#[model]
pub enum KnowledgeExportJobRequestFileType {
    Json = "Json",
    Csv = "Csv",
    Xlsx = "Xlsx",
}

#[model]
pub enum KnowledgeExportJobResponseFileType {
    Json = "Json",
    Csv = "Csv",
    Xlsx = "Xlsx",
}

#[model]
pub enum KnowledgeExportJobResponseStatus {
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

#[model]
pub enum KnowledgeOperationSourceType {
    Salesforce = "Salesforce",
    ServiceNow = "ServiceNow",
}
