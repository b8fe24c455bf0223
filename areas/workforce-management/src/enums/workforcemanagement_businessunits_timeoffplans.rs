// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BuCreateTimeOffPlanRequestAutoApprovalRule {
    Never = "Never",
    Always = "Always",
    CheckLimits = "CheckLimits",
    CheckActivityCodes = "CheckActivityCodes",
    CheckLimitsAndActivityCodes = "CheckLimitsAndActivityCodes",
}

#[model]
pub enum BuTimeOffPlanResponseAutoApprovalRule {
    Never = "Never",
    Always = "Always",
    CheckLimits = "CheckLimits",
    CheckActivityCodes = "CheckActivityCodes",
    CheckLimitsAndActivityCodes = "CheckLimitsAndActivityCodes",
}

#[model]
pub enum BuUpdateTimeOffPlanRequestAutoApprovalRule {
    Never = "Never",
    Always = "Always",
    CheckLimits = "CheckLimits",
    CheckActivityCodes = "CheckActivityCodes",
    CheckLimitsAndActivityCodes = "CheckLimitsAndActivityCodes",
}

#[model]
pub enum OverrideDateType {
    Blocked = "Blocked",
    ManualReview = "ManualReview",
}
