// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AdminAgentScheduleBidBiddingPreferenceOverrideReason {
    UnableToBid = "UnableToBid",
    ChangeOfCircumstance = "ChangeOfCircumstance",
    NewHire = "NewHire",
    EmployeeMove = "EmployeeMove",
}

#[model]
pub enum AgentBidScheduleSetOverrideRequestOverrideReason {
    UnableToBid = "UnableToBid",
    ChangeOfCircumstance = "ChangeOfCircumstance",
    NewHire = "NewHire",
    EmployeeMove = "EmployeeMove",
}

#[model]
pub enum CreateScheduleBidAgentRankingType {
    HireDate = "HireDate",
    Performance = "Performance",
}

#[model]
pub enum CreateScheduleBidRankingTiebreakerType {
    HireDate = "HireDate",
    Performance = "Performance",
    Custom = "Custom",
    RandomlyAssign = "RandomlyAssign",
}

#[model]
pub enum ScheduleBidAgentRankingType {
    HireDate = "HireDate",
    Performance = "Performance",
}

#[model]
pub enum ScheduleBidBidType {
    WorkPlanBid = "WorkPlanBid",
    ScheduleBid = "ScheduleBid",
}

#[model]
pub enum ScheduleBidRankingTiebreakerType {
    HireDate = "HireDate",
    Performance = "Performance",
    Custom = "Custom",
    RandomlyAssign = "RandomlyAssign",
}

#[model]
pub enum ScheduleBidStatus {
    Draft = "Draft",
    Locked = "Locked",
    Optimized = "Optimized",
    Scheduled = "Scheduled",
    Open = "Open",
    Closed = "Closed",
    Processed = "Processed",
    Published = "Published",
}

#[model]
pub enum ScheduleBidScheduledActivityActivityCategory {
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
pub enum ScheduleSetErrorErrorCode {
    InvalidWorkPlans = "InvalidWorkPlans",
    InvalidWorkPlanRotations = "InvalidWorkPlanRotations",
}

#[model]
pub enum UpdateScheduleBidAgentRankingType {
    HireDate = "HireDate",
    Performance = "Performance",
}

#[model]
pub enum UpdateScheduleBidRankingTiebreakerType {
    HireDate = "HireDate",
    Performance = "Performance",
    Custom = "Custom",
    RandomlyAssign = "RandomlyAssign",
}

#[model]
pub enum UpdateScheduleBidStatus {
    Draft = "Draft",
    Locked = "Locked",
    Optimized = "Optimized",
    Scheduled = "Scheduled",
    Open = "Open",
    Closed = "Closed",
    Processed = "Processed",
    Published = "Published",
}
