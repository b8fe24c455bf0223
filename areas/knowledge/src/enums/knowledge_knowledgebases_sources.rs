// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeSyncJobResponseStatus {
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
pub enum SalesforceSettingsChannel {
    App = "App",
    Pkb = "Pkb",
    Csp = "Csp",
    Prm = "Prm",
}

#[model]
pub enum SalesforceSourceResponseType {
    Salesforce = "Salesforce",
    ServiceNow = "ServiceNow",
}

#[model]
pub enum ServiceNowSourceResponseType {
    Salesforce = "Salesforce",
    ServiceNow = "ServiceNow",
}

#[model]
pub enum SourceBaseResponseType {
    Salesforce = "Salesforce",
    ServiceNow = "ServiceNow",
}

#[model]
pub enum SourceLastSyncState {
    Success = "Success",
    Failed = "Failed",
    InProgress = "InProgress",
    Unknown = "Unknown",
}

#[model]
pub enum SourceSyncResponseState {
    Success = "Success",
    Failed = "Failed",
    InProgress = "InProgress",
    Unknown = "Unknown",
}
