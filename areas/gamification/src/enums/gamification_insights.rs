// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum InsightsAgentsGranularity {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum InsightsDetailsGranularity {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum InsightsRankingsGranularity {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum InsightsSummaryGranularity {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum InsightsTrendGranularity {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum UserInsightsTrendGranularity {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}
