// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActivityPlanJobExceptionExceptionType {
    UnscheduledAttendees = "UnscheduledAttendees",
    SessionsNotDeleted = "SessionsNotDeleted",
}

#[model]
pub enum ActivityPlanJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum ActivityPlanJobResponseType {
    RunPlan = "RunPlan",
    DeleteActivityPlan = "DeleteActivityPlan",
    DeleteOccurrence = "DeleteOccurrence",
    DeleteOccurrences = "DeleteOccurrences",
    DeleteSessions = "DeleteSessions",
    DeleteSessionUsers = "DeleteSessionUsers",
}

#[model]
pub enum ActivityPlanListItemOptimizationObjective {
    FavorServiceGoals = "FavorServiceGoals",
    FavorSchedulingAll = "FavorSchedulingAll",
}

#[model]
pub enum ActivityPlanListItemState {
    Active = "Active",
    Inactive = "Inactive",
}

#[model]
pub enum ActivityPlanListItemType {
    Individual = "Individual",
    Group = "Group",
}

#[model]
pub enum ActivityPlanResponseOptimizationObjective {
    FavorServiceGoals = "FavorServiceGoals",
    FavorSchedulingAll = "FavorSchedulingAll",
}

#[model]
pub enum ActivityPlanResponseState {
    Active = "Active",
    Inactive = "Inactive",
}

#[model]
pub enum ActivityPlanResponseType {
    Individual = "Individual",
    Group = "Group",
}

#[model]
pub enum ActivityPlanRunJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum CreateActivityPlanRequestOptimizationObjective {
    FavorServiceGoals = "FavorServiceGoals",
    FavorSchedulingAll = "FavorSchedulingAll",
}

#[model]
pub enum CreateActivityPlanRequestState {
    Active = "Active",
    Inactive = "Inactive",
}

#[model]
pub enum CreateActivityPlanRequestType {
    Individual = "Individual",
    Group = "Group",
}

#[model]
pub enum FixedAvailabilityDaysOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum RecurrencePeriodGranularity {
    Days = "Days",
    Weeks = "Weeks",
}

#[model]
pub enum UpdateActivityPlanRequestOptimizationObjective {
    FavorServiceGoals = "FavorServiceGoals",
    FavorSchedulingAll = "FavorSchedulingAll",
}

#[model]
pub enum UpdateActivityPlanRequestState {
    Active = "Active",
    Inactive = "Inactive",
}

#[model]
pub enum UpdateActivityPlanRequestType {
    Individual = "Individual",
    Group = "Group",
}

#[model]
pub enum UserSearchRulePartOperation {
    Include = "Include",
    Exclude = "Exclude",
}

#[model]
pub enum UserSearchRulePartSelector {
    AcdSkill = "AcdSkill",
    User = "User",
    Group = "Group",
    Queue = "Queue",
    Division = "Division",
    ManagementUnit = "ManagementUnit",
}
