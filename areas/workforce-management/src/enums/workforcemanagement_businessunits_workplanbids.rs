// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AdminAgentWorkPlanBiddingPreferenceOverrideReason {
    UnableToBid = "UnableToBid",
    ChangeOfCircumstance = "ChangeOfCircumstance",
    NewHire = "NewHire",
    EmployeeMove = "EmployeeMove",
}

#[model]
pub enum AgentBidWorkPlanOverrideRequestOverrideReason {
    UnableToBid = "UnableToBid",
    ChangeOfCircumstance = "ChangeOfCircumstance",
    NewHire = "NewHire",
    EmployeeMove = "EmployeeMove",
}

#[model]
pub enum CreateWorkPlanBidAgentRankingType {
    HireDate = "HireDate",
    Performance = "Performance",
}

#[model]
pub enum CreateWorkPlanBidRankingTiebreakerType {
    HireDate = "HireDate",
    Performance = "Performance",
    Custom = "Custom",
    RandomlyAssign = "RandomlyAssign",
}

#[model]
pub enum CreateWorkPlanBidWorkPlanFieldsVisibleToAgents {
    Name = "Name",
    PaidHours = "PaidHours",
}

#[model]
pub enum ListWrapperAgentWorkPlanFieldValues {
    Name = "Name",
    PaidHours = "PaidHours",
}

#[model]
pub enum UpdateWorkPlanBidAgentRankingType {
    HireDate = "HireDate",
    Performance = "Performance",
}

#[model]
pub enum UpdateWorkPlanBidRankingTiebreakerType {
    HireDate = "HireDate",
    Performance = "Performance",
    Custom = "Custom",
    RandomlyAssign = "RandomlyAssign",
}

#[model]
pub enum UpdateWorkPlanBidStatus {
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
pub enum WorkPlanBidAgentRankingType {
    HireDate = "HireDate",
    Performance = "Performance",
}

#[model]
pub enum WorkPlanBidBidType {
    WorkPlanBid = "WorkPlanBid",
    ScheduleBid = "ScheduleBid",
}

#[model]
pub enum WorkPlanBidRankingTiebreakerType {
    HireDate = "HireDate",
    Performance = "Performance",
    Custom = "Custom",
    RandomlyAssign = "RandomlyAssign",
}

#[model]
pub enum WorkPlanBidStatus {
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
pub enum WorkPlanBidWorkPlanFieldsVisibleToAgents {
    Name = "Name",
    PaidHours = "PaidHours",
}
