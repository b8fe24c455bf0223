// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AgentWorkPlanBidBidType {
    WorkPlanBid = "WorkPlanBid",
    ScheduleBid = "ScheduleBid",
}

#[model]
pub enum AgentWorkPlanBidStatus {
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
pub enum AgentWorkPlanBidWorkPlanFieldsVisibleToAgents {
    Name = "Name",
    PaidHours = "PaidHours",
}

#[model]
pub enum AgentWorkPlanBiddingPreferenceResponseOverrideReason {
    UnableToBid = "UnableToBid",
    ChangeOfCircumstance = "ChangeOfCircumstance",
    NewHire = "NewHire",
    EmployeeMove = "EmployeeMove",
}
