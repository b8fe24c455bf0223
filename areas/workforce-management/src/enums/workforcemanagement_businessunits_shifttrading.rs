// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BulkUpdateShiftTradeStateRequestItemState {
    Unmatched = "Unmatched",
    Matched = "Matched",
    Approved = "Approved",
    Denied = "Denied",
    Expired = "Expired",
    Canceled = "Canceled",
}

#[model]
pub enum BulkUpdateShiftTradeStateResultItemFailureReason {
    InitiatingAgentScheduleNotFound = "InitiatingAgentScheduleNotFound",
    InitiatingAgentShiftHasExternalActivities = "InitiatingAgentShiftHasExternalActivities",
    InitiatingAgentShiftNotFound = "InitiatingAgentShiftNotFound",
    InitiatingExternalActivityOutsideReceivingShift = "InitiatingExternalActivityOutsideReceivingShift",
    ReceivingAgentNotFound = "ReceivingAgentNotFound",
    ReceivingAgentScheduleNotFound = "ReceivingAgentScheduleNotFound",
    ReceivingAgentShiftHasExternalActivities = "ReceivingAgentShiftHasExternalActivities",
    ReceivingAgentShiftNotFound = "ReceivingAgentShiftNotFound",
    ReceivingExternalActivityOutsideInitiatingShift = "ReceivingExternalActivityOutsideInitiatingShift",
    ScheduleNotPublished = "ScheduleNotPublished",
    TransitionNotAllowed = "TransitionNotAllowed",
}

#[model]
pub enum BulkUpdateShiftTradeStateResultItemState {
    Unmatched = "Unmatched",
    Matched = "Matched",
    Approved = "Approved",
    Denied = "Denied",
    Expired = "Expired",
    Canceled = "Canceled",
}

#[model]
pub enum ShiftTradeActivityPreviewResponseExternalActivityType {
    ActivityPlan = "ActivityPlan",
    Coaching = "Coaching",
    Learning = "Learning",
    Opportunity = "Opportunity",
}

#[model]
pub enum ShiftTradeBulkUpdateTradeStateBuJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum ShiftTradeBulkUpdateTradeStateBuJobResponseType {
    AddTrade = "AddTrade",
    BulkUpdateTradeStates = "BulkUpdateTradeStates",
    EvaluateTrades = "EvaluateTrades",
    MatchTrade = "MatchTrade",
    QueryAgentTrades = "QueryAgentTrades",
    QueryTrades = "QueryTrades",
    QueryWeekSummaries = "QueryWeekSummaries",
    SearchUnmatchedTrades = "SearchUnmatchedTrades",
    UpdateTrade = "UpdateTrade",
    UpdateTradeState = "UpdateTradeState",
}

#[model]
pub enum ShiftTradeEvaluateTradesBuJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum ShiftTradeEvaluateTradesBuJobResponseType {
    AddTrade = "AddTrade",
    BulkUpdateTradeStates = "BulkUpdateTradeStates",
    EvaluateTrades = "EvaluateTrades",
    MatchTrade = "MatchTrade",
    QueryAgentTrades = "QueryAgentTrades",
    QueryTrades = "QueryTrades",
    QueryWeekSummaries = "QueryWeekSummaries",
    SearchUnmatchedTrades = "SearchUnmatchedTrades",
    UpdateTrade = "UpdateTrade",
    UpdateTradeState = "UpdateTradeState",
}

#[model]
pub enum ShiftTradeMatchReviewResponseUnevaluatedRules {
    PlanningPeriodMinPaidTime = "PlanningPeriodMinPaidTime",
    PlanningPeriodMaxPaidTime = "PlanningPeriodMaxPaidTime",
    MinimumTimeBetweenShifts = "MinimumTimeBetweenShifts",
}

#[model]
pub enum ShiftTradeMatchViolationType {
    AgentCapabilityMismatch = "AgentCapabilityMismatch",
    CannotTradeWithYourself = "CannotTradeWithYourself",
    DirectTradeForOtherUser = "DirectTradeForOtherUser",
    InitiatingAgentMinimumTimeBetweenShifts = "InitiatingAgentMinimumTimeBetweenShifts",
    InitiatingAgentScheduleDoesNotExist = "InitiatingAgentScheduleDoesNotExist",
    InitiatingExternalActivityCannotInterruptReceivingShift = "InitiatingExternalActivityCannotInterruptReceivingShift",
    InitiatingExternalActivityOutsideReceivingShift = "InitiatingExternalActivityOutsideReceivingShift",
    InitiatingPlanningPeriodMaxPaidTime = "InitiatingPlanningPeriodMaxPaidTime",
    InitiatingPlanningPeriodMinPaidTime = "InitiatingPlanningPeriodMinPaidTime",
    InitiatingShiftDisallowedActivityCategory = "InitiatingShiftDisallowedActivityCategory",
    InitiatingShiftDoesNotExist = "InitiatingShiftDoesNotExist",
    InitiatingShiftHasExternalActivities = "InitiatingShiftHasExternalActivities",
    InitiatingShiftOverlapsExisting = "InitiatingShiftOverlapsExisting",
    InitiatingShiftStartTooClose = "InitiatingShiftStartTooClose",
    InitiatingShiftTimesChanged = "InitiatingShiftTimesChanged",
    InitiatingWeeklyMaxPaidTime = "InitiatingWeeklyMaxPaidTime",
    InitiatingWeeklyMinPaidTime = "InitiatingWeeklyMinPaidTime",
    InvalidState = "InvalidState",
    OneSidedTradeCreation = "OneSidedTradeCreation",
    ReceivingAgentMinimumTimeBetweenShifts = "ReceivingAgentMinimumTimeBetweenShifts",
    ReceivingAgentScheduleDoesNotExist = "ReceivingAgentScheduleDoesNotExist",
    ReceivingExternalActivityCannotInterruptInitiatingShift = "ReceivingExternalActivityCannotInterruptInitiatingShift",
    ReceivingExternalActivityOutsideInitiatingShift = "ReceivingExternalActivityOutsideInitiatingShift",
    ReceivingPlanningPeriodMaxPaidTime = "ReceivingPlanningPeriodMaxPaidTime",
    ReceivingPlanningPeriodMinPaidTime = "ReceivingPlanningPeriodMinPaidTime",
    ReceivingShiftDisallowedActivityCategory = "ReceivingShiftDisallowedActivityCategory",
    ReceivingShiftDoesNotExist = "ReceivingShiftDoesNotExist",
    ReceivingShiftForOneSidedTrade = "ReceivingShiftForOneSidedTrade",
    ReceivingShiftHasExternalActivities = "ReceivingShiftHasExternalActivities",
    ReceivingShiftMissingForTwoSidedTrade = "ReceivingShiftMissingForTwoSidedTrade",
    ReceivingShiftOutsideAcceptableIntervals = "ReceivingShiftOutsideAcceptableIntervals",
    ReceivingShiftOverlapsExisting = "ReceivingShiftOverlapsExisting",
    ReceivingShiftStartTooClose = "ReceivingShiftStartTooClose",
    ReceivingShiftTimesChanged = "ReceivingShiftTimesChanged",
    ReceivingWeeklyMaxPaidTime = "ReceivingWeeklyMaxPaidTime",
    ReceivingWeeklyMinPaidTime = "ReceivingWeeklyMinPaidTime",
    ShiftTradingNotEnabled = "ShiftTradingNotEnabled",
    UnequalPaidTime = "UnequalPaidTime",
    WeekScheduleDifferent = "WeekScheduleDifferent",
    WeekScheduleDoesNotExist = "WeekScheduleDoesNotExist",
    WeekScheduleUnpublished = "WeekScheduleUnpublished",
}

#[model]
pub enum ShiftTradeQueryTradesBuJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum ShiftTradeQueryTradesBuJobResponseType {
    AddTrade = "AddTrade",
    BulkUpdateTradeStates = "BulkUpdateTradeStates",
    EvaluateTrades = "EvaluateTrades",
    MatchTrade = "MatchTrade",
    QueryAgentTrades = "QueryAgentTrades",
    QueryTrades = "QueryTrades",
    QueryWeekSummaries = "QueryWeekSummaries",
    SearchUnmatchedTrades = "SearchUnmatchedTrades",
    UpdateTrade = "UpdateTrade",
    UpdateTradeState = "UpdateTradeState",
}

#[model]
pub enum ShiftTradeQueryWeekSummariesBuJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum ShiftTradeQueryWeekSummariesBuJobResponseType {
    AddTrade = "AddTrade",
    BulkUpdateTradeStates = "BulkUpdateTradeStates",
    EvaluateTrades = "EvaluateTrades",
    MatchTrade = "MatchTrade",
    QueryAgentTrades = "QueryAgentTrades",
    QueryTrades = "QueryTrades",
    QueryWeekSummaries = "QueryWeekSummaries",
    SearchUnmatchedTrades = "SearchUnmatchedTrades",
    UpdateTrade = "UpdateTrade",
    UpdateTradeState = "UpdateTradeState",
}

#[model]
pub enum ShiftTradeResponseItemState {
    Unmatched = "Unmatched",
    Matched = "Matched",
    Approved = "Approved",
    Denied = "Denied",
    Expired = "Expired",
    Canceled = "Canceled",
}

#[model]
pub enum ShiftTradeSearchUnmatchedTradesBuJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum ShiftTradeSearchUnmatchedTradesBuJobResponseType {
    AddTrade = "AddTrade",
    BulkUpdateTradeStates = "BulkUpdateTradeStates",
    EvaluateTrades = "EvaluateTrades",
    MatchTrade = "MatchTrade",
    QueryAgentTrades = "QueryAgentTrades",
    QueryTrades = "QueryTrades",
    QueryWeekSummaries = "QueryWeekSummaries",
    SearchUnmatchedTrades = "SearchUnmatchedTrades",
    UpdateTrade = "UpdateTrade",
    UpdateTradeState = "UpdateTradeState",
}
