// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ShiftTradeResponseState {
    Unmatched = "Unmatched",
    Matched = "Matched",
    Approved = "Approved",
    Denied = "Denied",
    Expired = "Expired",
    Canceled = "Canceled",
}

#[model]
pub enum UpdateMuAgentWorkPlanFailureResponseFailure {
    AgentNotInManagementUnit = "AgentNotInManagementUnit",
    OverlappingOverride = "OverlappingOverride",
    OverrideNotFound = "OverrideNotFound",
    TooManyOverrides = "TooManyOverrides",
    WorkPlanNotFound = "WorkPlanNotFound",
}

#[model]
pub enum WorkPlanOverrideRequestAction {
    Add = "Add",
    Update = "Update",
    Delete = "Delete",
}
