// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AdminTimeOffRequestPatchStatus {
    Pending = "PENDING",
    Approved = "APPROVED",
    Denied = "DENIED",
}

#[model]
pub enum EstimateAvailableFullDayTimeOffResponseOverrideDateType {
    Blocked = "Blocked",
    ManualReview = "ManualReview",
}

#[model]
pub enum EstimateAvailablePartialDayTimeOffResponseOverrideDateType {
    Blocked = "Blocked",
    ManualReview = "ManualReview",
}

#[model]
pub enum TimeOffBalanceJobReferenceStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}
