// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BillingUsageReportStatus {
    InProgress = "InProgress",
    Complete = "Complete",
}

#[model]
pub enum TrusteeBillingOverviewSubscriptionType {
    Inin = "ININ",
    MonthToMonth = "MONTH_TO_MONTH",
    FreeTrialMonthToMonth = "FREE_TRIAL_MONTH_TO_MONTH",
    PrepayMonthlyCommitment = "PREPAY_MONTHLY_COMMITMENT",
    Prepay = "PREPAY",
    DevOrgMonthToMonth = "DEV_ORG_MONTH_TO_MONTH",
    DevOrgPrepayMonthlyCommitment = "DEV_ORG_PREPAY_MONTHLY_COMMITMENT",
    DevOrgPrepay = "DEV_ORG_PREPAY",
}
