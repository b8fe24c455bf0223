// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AdminBulkUpdateAlternativeShiftTradeStateState {
    Approved = "Approved",
    Denied = "Denied",
}

#[model]
pub enum AgentUpdateAlternativeShiftTradeRequestState {
    Canceled = "Canceled",
}

#[model]
pub enum AlternativeShiftBuSettingsResponseEnabledGranularities {
    Daily = "Daily",
}

#[model]
pub enum AlternativeShiftBuSettingsResponseRetainedActivityCategories {
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
}

#[model]
pub enum AlternativeShiftJobReferenceStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum AlternativeShiftJobReferenceType {
    ListOffers = "ListOffers",
    SearchOffers = "SearchOffers",
    ListUserTrades = "ListUserTrades",
    SearchTrades = "SearchTrades",
    BulkUpdateTrades = "BulkUpdateTrades",
}

#[model]
pub enum AlternativeShiftJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum AlternativeShiftJobResponseType {
    ListOffers = "ListOffers",
    SearchOffers = "SearchOffers",
    ListUserTrades = "ListUserTrades",
    SearchTrades = "SearchTrades",
    BulkUpdateTrades = "BulkUpdateTrades",
}

#[model]
pub enum AlternativeShiftTradeBulkUpdateTemplateItemFailureReason {
    TransitionNotAllowed = "TransitionNotAllowed",
    NotAuthorized = "NotAuthorized",
}

#[model]
pub enum AlternativeShiftTradeBulkUpdateTemplateItemState {
    Canceled = "Canceled",
    Denied = "Denied",
    Expired = "Expired",
    Submitted = "Submitted",
    Approved = "Approved",
}

#[model]
pub enum AlternativeShiftTradeResponseProcessingStatus {
    Error = "Error",
    WaitingForScheduleUpdate = "WaitingForScheduleUpdate",
    ScheduleUpdating = "ScheduleUpdating",
    ScheduleUpdated = "ScheduleUpdated",
    WaitingForReview = "WaitingForReview",
    Reviewing = "Reviewing",
}

#[model]
pub enum AlternativeShiftTradeResponseState {
    Canceled = "Canceled",
    Denied = "Denied",
    Expired = "Expired",
    Submitted = "Submitted",
    Approved = "Approved",
}

#[model]
pub enum AlternativeShiftTradeResponseViolations {
    ServiceGoalsNotMet = "ServiceGoalsNotMet",
}

#[model]
pub enum CreateAlternativeShiftTradeRequestAlternativeShiftTradeGranularity {
    Daily = "Daily",
}
