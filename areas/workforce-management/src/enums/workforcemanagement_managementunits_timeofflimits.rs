// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateTimeOffLimitRequestGranularity {
    Daily = "Daily",
    FifteenMinutes = "FifteenMinutes",
}

#[model]
pub enum TimeOffLimitGranularity {
    Daily = "Daily",
    FifteenMinutes = "FifteenMinutes",
}

#[model]
pub enum TimeOffLimitRangeGranularity {
    Daily = "Daily",
    FifteenMinutes = "FifteenMinutes",
}

#[model]
pub enum TimeOffLimitValueRangeGranularity {
    Daily = "Daily",
    FifteenMinutes = "FifteenMinutes",
}
