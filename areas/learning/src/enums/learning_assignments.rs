// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum LearningAssessmentStatus {
    Pending = "Pending",
    InProgress = "InProgress",
    Finished = "Finished",
}

#[model]
pub enum LearningAssignmentState {
    Assigned = "Assigned",
    InProgress = "InProgress",
    Completed = "Completed",
    Deleted = "Deleted",
    NotCompleted = "NotCompleted",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum LearningAssignmentAggregateParamGroupBy {
    AttendeeId = "attendeeId",
}

#[model]
pub enum LearningAssignmentAggregateParamMetrics {
    NActivities = "nActivities",
    NPlannedActivities = "nPlannedActivities",
    NInProgressActivities = "nInProgressActivities",
    NCompleteActivities = "nCompleteActivities",
    NOverdueActivities = "nOverdueActivities",
    NInvalidScheduleActivities = "nInvalidScheduleActivities",
    NPassedActivities = "nPassedActivities",
    NFailedActivities = "nFailedActivities",
    OActivityScore = "oActivityScore",
    NNotCompletedActivities = "nNotCompletedActivities",
}

#[model]
pub enum LearningAssignmentAggregateQueryRequestClauseType {
    And = "And",
    Or = "Or",
}

#[model]
pub enum LearningAssignmentAggregateQueryRequestFilterType {
    And = "And",
    Or = "Or",
}

#[model]
pub enum LearningAssignmentAggregateQueryRequestPredicateDimension {
    AttendeeId = "attendeeId",
    Type = "type",
    ModuleId = "moduleId",
    IsPassed = "isPassed",
}

#[model]
pub enum LearningAssignmentAggregateQueryResponseMetricMetric {
    NActivities = "nActivities",
    NPlannedActivities = "nPlannedActivities",
    NInProgressActivities = "nInProgressActivities",
    NCompleteActivities = "nCompleteActivities",
    NOverdueActivities = "nOverdueActivities",
    NInvalidScheduleActivities = "nInvalidScheduleActivities",
    NPassedActivities = "nPassedActivities",
    NFailedActivities = "nFailedActivities",
    OActivityScore = "oActivityScore",
    NNotCompletedActivities = "nNotCompletedActivities",
}

#[model]
pub enum LearningAssignmentStepCompletionStatus {
    Completed = "Completed",
    Incomplete = "Incomplete",
    NotAttempted = "NotAttempted",
    Unknown = "Unknown",
}

#[model]
pub enum LearningAssignmentStepSuccessStatus {
    Passed = "Passed",
    Failed = "Failed",
    Unknown = "Unknown",
}

#[model]
pub enum LearningAssignmentStepScoStructureCompletionStatus {
    Completed = "Completed",
    Incomplete = "Incomplete",
    NotAttempted = "NotAttempted",
    Unknown = "Unknown",
}

#[model]
pub enum LearningAssignmentStepScoStructureSuccessStatus {
    Passed = "Passed",
    Failed = "Failed",
    Unknown = "Unknown",
}

#[model]
pub enum LearningAssignmentUpdateState {
    Assigned = "Assigned",
    InProgress = "InProgress",
    Completed = "Completed",
    Deleted = "Deleted",
    NotCompleted = "NotCompleted",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum LearningModuleArchivalMode {
    Graceful = "Graceful",
    Immediate = "Immediate",
}

#[model]
pub enum LearningModuleSource {
    UserCreated = "UserCreated",
    GenesysBeyond = "GenesysBeyond",
}

#[model]
pub enum LearningModuleType {
    Informational = "Informational",
    AssessedContent = "AssessedContent",
    Assessment = "Assessment",
    External = "External",
    Native = "Native",
}

#[model]
pub enum LearningModuleInformStepType {
    Url = "Url",
    Content = "Content",
    GenesysBuiltInCourse = "GenesysBuiltInCourse",
    RichText = "RichText",
    Scorm = "Scorm",
}

#[model]
pub enum LearningModuleRulePartsOperation {
    Include = "Include",
    Exclude = "Exclude",
}

#[model]
pub enum LearningModuleRulePartsSelector {
    AcdSkills = "AcdSkills",
    AgentName = "AgentName",
    Division = "Division",
    Group = "Group",
    Location = "Location",
    Queue = "Queue",
    Role = "Role",
    Team = "Team",
    User = "User",
}

#[model]
pub enum LearningShareableContentObjectCredit {
    Credit = "Credit",
    NoCredit = "NoCredit",
}

#[model]
pub enum LearningShareableContentObjectEntry {
    AbInitio = "AbInitio",
    Resume = "Resume",
    Empty = "Empty",
}

#[model]
pub enum LearningShareableContentObjectExit {
    Timeout = "Timeout",
    Suspend = "Suspend",
    Logout = "Logout",
    Empty = "Empty",
}

#[model]
pub enum LearningShareableContentObjectLessonStatus {
    Passed = "Passed",
    Completed = "Completed",
    Failed = "Failed",
    Incomplete = "Incomplete",
    Browsed = "Browsed",
    NotAttempted = "NotAttempted",
}

#[model]
pub enum LearningShareableContentObjectMode {
    Browse = "Browse",
    Normal = "Normal",
    Review = "Review",
}
