// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum HistoricalShrinkageActivityCategoryResponseActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
    Unscheduled = "Unscheduled",
}

#[model]
pub enum WfmHistoricalShrinkageRequestGranularity {
    Daily = "Daily",
    Weekly = "Weekly",
}

#[model]
pub enum WfmHistoricalShrinkageResponseState {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}
