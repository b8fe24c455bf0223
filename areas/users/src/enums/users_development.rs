// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DevelopmentActivityArchivalMode {
    Graceful = "Graceful",
    Immediate = "Immediate",
}

#[model]
pub enum DevelopmentActivityStatus {
    Planned = "Planned",
    InProgress = "InProgress",
    Completed = "Completed",
    InvalidSchedule = "InvalidSchedule",
    NotCompleted = "NotCompleted",
}

#[model]
pub enum DevelopmentActivityType {
    Informational = "Informational",
    Coaching = "Coaching",
    AssessedContent = "AssessedContent",
    Assessment = "Assessment",
    External = "External",
    Native = "Native",
}

#[model]
pub enum DevelopmentActivityAggregateParamGroupBy {
    AttendeeId = "attendeeId",
}

#[model]
pub enum DevelopmentActivityAggregateParamMetrics {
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
pub enum DevelopmentActivityAggregateQueryRequestClauseType {
    And = "And",
    Or = "Or",
}

#[model]
pub enum DevelopmentActivityAggregateQueryRequestFilterType {
    And = "And",
    Or = "Or",
}

#[model]
pub enum DevelopmentActivityAggregateQueryRequestPredicateDimension {
    AttendeeId = "attendeeId",
    Type = "type",
    ModuleId = "moduleId",
    IsPassed = "isPassed",
}

#[model]
pub enum DevelopmentActivityAggregateQueryResponseMetricMetric {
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
