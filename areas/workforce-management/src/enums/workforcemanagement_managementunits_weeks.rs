// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BulkUpdateShiftTradeStateResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum MatchShiftTradeResponseUnevaluatedRules {
    PlanningPeriodMinPaidTime = "PlanningPeriodMinPaidTime",
    PlanningPeriodMaxPaidTime = "PlanningPeriodMaxPaidTime",
    MinimumTimeBetweenShifts = "MinimumTimeBetweenShifts",
}

#[model]
pub enum ScheduleGenerationWarningNoNeedDays {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum ScheduleGenerationWarningUnableToScheduleRequiredDays {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}
