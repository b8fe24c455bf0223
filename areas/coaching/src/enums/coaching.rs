// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AvailableTimeActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
}

#[model]
pub enum CoachingAnnotationAccessType {
    Public = "Public",
    Private = "Private",
}

#[model]
pub enum CoachingAnnotationCreateRequestAccessType {
    Public = "Public",
    Private = "Private",
}

#[model]
pub enum CoachingAppointmentAggregateRequestGroupBy {
    AttendeeId = "attendeeId",
}

#[model]
pub enum CoachingAppointmentAggregateRequestMetrics {
    NActivities = "nActivities",
    NPlannedActivities = "nPlannedActivities",
    NInProgressActivities = "nInProgressActivities",
    NCompleteActivities = "nCompleteActivities",
    NOverdueActivities = "nOverdueActivities",
    NInvalidScheduleActivities = "nInvalidScheduleActivities",
}

#[model]
pub enum CoachingAppointmentResponseStatus {
    Scheduled = "Scheduled",
    InProgress = "InProgress",
    Completed = "Completed",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum CoachingAppointmentStatusRequestStatus {
    Scheduled = "Scheduled",
    InProgress = "InProgress",
    Completed = "Completed",
}

#[model]
pub enum CoachingAppointmentStatusResponseStatus {
    Scheduled = "Scheduled",
    InProgress = "InProgress",
    Completed = "Completed",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum CoachingNotificationActionType {
    Create = "Create",
    Update = "Update",
    Delete = "Delete",
    StatusChange = "StatusChange",
}

#[model]
pub enum CoachingNotificationRelationship {
    Attendee = "Attendee",
    Creator = "Creator",
    Facilitator = "Facilitator",
}

#[model]
pub enum CoachingNotificationStatus {
    Scheduled = "Scheduled",
    InProgress = "InProgress",
    Completed = "Completed",
    InvalidSchedule = "InvalidSchedule",
}

#[model]
pub enum CoachingScheduleSlotsJobRequestSlotsType {
    BestTime = "BestTime",
}

#[model]
pub enum CoachingScheduleSlotsJobResponseSlotsType {
    BestTime = "BestTime",
}

#[model]
pub enum CoachingScheduleSlotsJobResultStatus {
    InProgress = "InProgress",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum CoachingSlotDifferenceRating {
    Poor = "Poor",
    Neutral = "Neutral",
    Good = "Good",
}

#[model]
pub enum QueryRequestClauseType {
    And = "And",
    Or = "Or",
}

#[model]
pub enum QueryRequestFilterType {
    And = "And",
    Or = "Or",
}

#[model]
pub enum QueryRequestPredicateDimension {
    AttendeeId = "attendeeId",
    FacilitatorId = "facilitatorId",
    Status = "status",
}

#[model]
pub enum QueryResponseMetricMetric {
    NActivities = "nActivities",
    NPlannedActivities = "nPlannedActivities",
    NInProgressActivities = "nInProgressActivities",
    NCompleteActivities = "nCompleteActivities",
    NOverdueActivities = "nOverdueActivities",
    NInvalidScheduleActivities = "nInvalidScheduleActivities",
}

#[model]
pub enum ScheduleActivityExternalActivityType {
    ActivityPlan = "ActivityPlan",
    Coaching = "Coaching",
    Learning = "Learning",
    Opportunity = "Opportunity",
}

#[model]
pub enum UpdateCoachingAppointmentRequestStatus {
    Scheduled = "Scheduled",
    InProgress = "InProgress",
    Completed = "Completed",
}
