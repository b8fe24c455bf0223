// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AssignedLearningModuleArchivalMode {
    Graceful = "Graceful",
    Immediate = "Immediate",
}

#[model]
pub enum AssignedLearningModuleSource {
    UserCreated = "UserCreated",
    GenesysBeyond = "GenesysBeyond",
}

#[model]
pub enum AssignedLearningModuleType {
    Informational = "Informational",
    AssessedContent = "AssessedContent",
    Assessment = "Assessment",
    External = "External",
    Native = "Native",
}

#[model]
pub enum LearningAssignmentExternalUpdateState {
    Assigned = "Assigned",
    InProgress = "InProgress",
    Completed = "Completed",
    Deleted = "Deleted",
    NotCompleted = "NotCompleted",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum LearningModuleInformStepRequestType {
    Url = "Url",
    Content = "Content",
    GenesysBuiltInCourse = "GenesysBuiltInCourse",
    RichText = "RichText",
    Scorm = "Scorm",
}

#[model]
pub enum LearningModuleJobRequestAction {
    Reassign = "Reassign",
    GracefulArchive = "GracefulArchive",
    ImmediateArchive = "ImmediateArchive",
    Unarchive = "Unarchive",
    Assign = "Assign",
}

#[model]
pub enum LearningModuleJobResponseStatus {
    Accepted = "Accepted",
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum LearningModulePreviewGetResponseAssignmentState {
    Assigned = "Assigned",
    InProgress = "InProgress",
    Completed = "Completed",
    Deleted = "Deleted",
    NotCompleted = "NotCompleted",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum LearningModulePreviewGetResponseStepCompletionStatus {
    Completed = "Completed",
    Incomplete = "Incomplete",
    NotAttempted = "NotAttempted",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModulePreviewGetResponseStepSuccessStatus {
    Passed = "Passed",
    Failed = "Failed",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModulePreviewGetScoStructureCompletionStatus {
    Completed = "Completed",
    Incomplete = "Incomplete",
    NotAttempted = "NotAttempted",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModulePreviewGetScoStructureSuccessStatus {
    Passed = "Passed",
    Failed = "Failed",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModulePreviewUpdateRequestState {
    Assigned = "Assigned",
    InProgress = "InProgress",
    Completed = "Completed",
    Deleted = "Deleted",
    NotCompleted = "NotCompleted",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum LearningModulePreviewUpdateResponseAssignmentState {
    Assigned = "Assigned",
    InProgress = "InProgress",
    Completed = "Completed",
    Deleted = "Deleted",
    NotCompleted = "NotCompleted",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum LearningModulePreviewUpdateScoStructureCompletionStatus {
    Completed = "Completed",
    Incomplete = "Incomplete",
    NotAttempted = "NotAttempted",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModulePreviewUpdateScoStructureSuccessStatus {
    Passed = "Passed",
    Failed = "Failed",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModulePreviewUpdateStepCompletionStatus {
    Completed = "Completed",
    Incomplete = "Incomplete",
    NotAttempted = "NotAttempted",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModulePreviewUpdateStepSuccessStatus {
    Passed = "Passed",
    Failed = "Failed",
    Unknown = "Unknown",
}

#[model]
pub enum LearningModuleRequestType {
    Informational = "Informational",
    AssessedContent = "AssessedContent",
    Assessment = "Assessment",
    External = "External",
    Native = "Native",
}
