// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BuAlternativeShiftJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum BuAlternativeShiftJobResponseType {
    ListOffers = "ListOffers",
    SearchOffers = "SearchOffers",
    ListUserTrades = "ListUserTrades",
    SearchTrades = "SearchTrades",
    BulkUpdateTrades = "BulkUpdateTrades",
}

#[model]
pub enum ListWrapperAlternativeShiftBuSettingsActivityCategoryValues {
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
}

#[model]
pub enum ListWrapperAlternativeShiftBuSettingsGranularityValues {
    Daily = "Daily",
}
