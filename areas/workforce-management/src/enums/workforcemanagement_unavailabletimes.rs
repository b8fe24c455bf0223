// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum QueryAgentUnavailableTimesValidationJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum UnavailableTimesViolationMessageArgumentType {
    PlanningPeriodType = "PlanningPeriodType",
    Minutes = "Minutes",
    Date = "Date",
    SecondDate = "SecondDate",
    SecondCount = "SecondCount",
    Count = "Count",
}

#[model]
pub enum ValidateAgentUnavailableTimesResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum WorkPlanConstraintViolationMessageType {
    MinimumWeeklyWorkDays = "MinimumWeeklyWorkDays",
    MinimumWeeklyPaidTime = "MinimumWeeklyPaidTime",
    RequiredShift = "RequiredShift",
    MaximumDaysOffPerPlanningPeriod = "MaximumDaysOffPerPlanningPeriod",
    MinimumPaidTimePerPlanningPeriod = "MinimumPaidTimePerPlanningPeriod",
    MinimumShiftCountPerPlanningPeriod = "MinimumShiftCountPerPlanningPeriod",
}

#[model]
pub enum WorkPlanConstraintsViolationMessageType {
    ConstraintConflictWithPotentialFixes = "ConstraintConflictWithPotentialFixes",
    ConstraintConflictUnknownFix = "ConstraintConflictUnknownFix",
}
