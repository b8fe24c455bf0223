// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AdherenceExplanationNotificationStatus {
    Pending = "Pending",
    Approved = "Approved",
    Denied = "Denied",
}

#[model]
pub enum AdherenceExplanationNotificationType {
    Late = "Late",
}

#[model]
pub enum AlternativeShiftNotificationGranularity {
    Daily = "Daily",
}

#[model]
pub enum AlternativeShiftNotificationNewState {
    Canceled = "Canceled",
    Denied = "Denied",
    Expired = "Expired",
    Submitted = "Submitted",
    Approved = "Approved",
}

#[model]
pub enum ShiftTradeNotificationNewState {
    Unmatched = "Unmatched",
    Matched = "Matched",
    Approved = "Approved",
    Denied = "Denied",
    Expired = "Expired",
    Canceled = "Canceled",
}

#[model]
pub enum TimeOffRequestNotificationStatus {
    Pending = "PENDING",
    Approved = "APPROVED",
    Denied = "DENIED",
    Canceled = "CANCELED",
}

#[model]
pub enum WfmUserNotificationType {
    AdherenceExplanation = "AdherenceExplanation",
    ShiftTrade = "ShiftTrade",
    TimeOffRequest = "TimeOffRequest",
    AlternativeShift = "AlternativeShift",
}
