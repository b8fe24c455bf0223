// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum V3SourceCreateRequestTriggerType {
    Scheduled = "Scheduled",
    Manual = "Manual",
}

#[model]
pub enum V3SourceCreateRequestType {
    Sharepoint = "Sharepoint",
    FileUpload = "FileUpload",
}

#[model]
pub enum V3SourceDetailedResponseStatus {
    Active = "Active",
    Errored = "Errored",
    Deleted = "Deleted",
}

#[model]
pub enum V3SourceDetailedResponseTriggerType {
    Scheduled = "Scheduled",
    Manual = "Manual",
}

#[model]
pub enum V3SourceDetailedResponseType {
    Sharepoint = "Sharepoint",
    FileUpload = "FileUpload",
}

#[model]
pub enum V3SourceExpandableListResponseStatus {
    Active = "Active",
    Errored = "Errored",
    Deleted = "Deleted",
}

#[model]
pub enum V3SourceExpandableListResponseTriggerType {
    Scheduled = "Scheduled",
    Manual = "Manual",
}

#[model]
pub enum V3SourceExpandableListResponseType {
    Sharepoint = "Sharepoint",
    FileUpload = "FileUpload",
}

#[model]
pub enum V3SourceExpandableResponseStatus {
    Active = "Active",
    Errored = "Errored",
    Deleted = "Deleted",
}

#[model]
pub enum V3SourceExpandableResponseTriggerType {
    Scheduled = "Scheduled",
    Manual = "Manual",
}

#[model]
pub enum V3SourceExpandableResponseType {
    Sharepoint = "Sharepoint",
    FileUpload = "FileUpload",
}

#[model]
pub enum V3SourceLastSynchronizationIngestionStatus {
    Unknown = "Unknown",
    InQueue = "InQueue",
    Starting = "Starting",
    InProgress = "InProgress",
    Complete = "Complete",
    Failed = "Failed",
    Stopping = "Stopping",
    Stopped = "Stopped",
}

#[model]
pub enum V3SourceLastSynchronizationStatus {
    InQueue = "InQueue",
    InProgress = "InProgress",
    PostProcessing = "PostProcessing",
    Completed = "Completed",
    Failed = "Failed",
    Unknown = "Unknown",
    Cancelled = "Cancelled",
}

#[model]
pub enum V3SourceLastSynchronizationTriggerType {
    Scheduled = "Scheduled",
    Manual = "Manual",
    Unknown = "Unknown",
}

#[model]
pub enum V3SourceUpdateRequestTriggerType {
    Scheduled = "Scheduled",
    Manual = "Manual",
}

#[model]
pub enum V3StartManualSyncRequestType {
    Incremental = "Incremental",
    Full = "Full",
}

#[model]
pub enum V3SynchronizationIngestionStatus {
    Unknown = "Unknown",
    InQueue = "InQueue",
    Starting = "Starting",
    InProgress = "InProgress",
    Complete = "Complete",
    Failed = "Failed",
    Stopping = "Stopping",
    Stopped = "Stopped",
}

#[model]
pub enum V3SynchronizationStatus {
    InQueue = "InQueue",
    InProgress = "InProgress",
    PostProcessing = "PostProcessing",
    Completed = "Completed",
    Failed = "Failed",
    Unknown = "Unknown",
    Cancelled = "Cancelled",
}

#[model]
pub enum V3SynchronizationTriggerType {
    Scheduled = "Scheduled",
    Manual = "Manual",
    Unknown = "Unknown",
}

#[model]
pub enum V3SynchronizationType {
    Incremental = "Incremental",
    Full = "Full",
}

#[model]
pub enum V3SynchronizationUpdateRequestStatus {
    Completed = "Completed",
    Cancelled = "Cancelled",
}
