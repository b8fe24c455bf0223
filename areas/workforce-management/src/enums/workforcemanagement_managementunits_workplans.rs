// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateWorkPlanShiftStartVariancePeriod {
    Weekly = "Weekly",
    PlanningPeriod = "PlanningPeriod",
}

#[model]
pub enum CreateWorkPlanShiftStartVarianceType {
    ShiftStart = "ShiftStart",
    ShiftStartAndPaidDuration = "ShiftStartAndPaidDuration",
}

#[model]
pub enum CreateWorkPlanShiftDayOffRule {
    NextDayOff = "NextDayOff",
    PreviousDayOff = "PreviousDayOff",
}

#[model]
pub enum SetWrapperDayOfWeekValues {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum ShiftStartVarianceApplicableDays {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum WorkPlanShiftStartVariancePeriod {
    Weekly = "Weekly",
    PlanningPeriod = "PlanningPeriod",
}

#[model]
pub enum WorkPlanShiftStartVarianceType {
    ShiftStart = "ShiftStart",
    ShiftStartAndPaidDuration = "ShiftStartAndPaidDuration",
}

#[model]
pub enum WorkPlanConfigurationViolationMessageSeverity {
    Information = "Information",
    Warning = "Warning",
    Error = "Error",
}

#[model]
pub enum WorkPlanConfigurationViolationMessageType {
    ActivitiesOverlap = "ActivitiesOverlap",
    ActivityEndGreaterThanShiftStop = "ActivityEndGreaterThanShiftStop",
    ActivityPaidTimeGreaterThanShiftPaidTime = "ActivityPaidTimeGreaterThanShiftPaidTime",
    ActivityStartBeforeShiftStart = "ActivityStartBeforeShiftStart",
    ActivityStartGreaterThanEqualToShiftStop = "ActivityStartGreaterThanEqualToShiftStop",
    ActivityStartIncrementMinutesNotDivisibleByScheduleIntervalMinutes =
        "ActivityStartIncrementMinutesNotDivisibleByScheduleIntervalMinutes",
    DailyExactPaidMinutes = "DailyExactPaidMinutes",
    DailyMaxTotalLessThanWeeklyMin = "DailyMaxTotalLessThanWeeklyMin",
    DailyMaxTotalLessThanWeeklyMinWithOptional = "DailyMaxTotalLessThanWeeklyMinWithOptional",
    DailyMaxTotalLessThanWeeklyMinWithoutOptional = "DailyMaxTotalLessThanWeeklyMinWithoutOptional",
    DailyMinTotalGreaterThanWeeklyMax = "DailyMinTotalGreaterThanWeeklyMax",
    DailyMinTotalGreaterThanWeeklyMaxWithOptional = "DailyMinTotalGreaterThanWeeklyMaxWithOptional",
    DailyMinTotalGreaterThanWeeklyMaxWithoutOptional = "DailyMinTotalGreaterThanWeeklyMaxWithoutOptional",
    DailyRequiredDaysGreaterThanWeeklyMaxDays = "DailyRequiredDaysGreaterThanWeeklyMaxDays",
    DailyShiftHasNoDaysSelected = "DailyShiftHasNoDaysSelected",
    DailyShiftMaxPossibilitiesViolated = "DailyShiftMaxPossibilitiesViolated",
    EarliestShiftStopIsTooLate = "EarliestShiftStopIsTooLate",
    ExactPaidTimeNotDivisibleByGranularity = "ExactPaidTimeNotDivisibleByGranularity",
    MaxConsecutiveWorkingDaysNoMoreThanDoubleMaxWorkingDaysPerWeek =
        "MaxConsecutiveWorkingDaysNoMoreThanDoubleMaxWorkingDaysPerWeek",
    MaxDaysOffPerPlanningPeriodNotCorrect = "MaxDaysOffPerPlanningPeriodNotCorrect",
    MaxPaidTimeIsMoreThanShiftLength = "MaxPaidTimeIsMoreThanShiftLength",
    MaxPaidTimeNotDivisibleByGranularity = "MaxPaidTimeNotDivisibleByGranularity",
    MaxPaidTimePerMonthlyPlanningPeriod = "MaxPaidTimePerMonthlyPlanningPeriod",
    MaxPaidTimePerPlanningPeriod = "MaxPaidTimePerPlanningPeriod",
    MaxShifts = "MaxShifts",
    MinPaidTimeNotDivisibleByGranularity = "MinPaidTimeNotDivisibleByGranularity",
    MinPaidTimePerMonthlyPlanningPeriod = "MinPaidTimePerMonthlyPlanningPeriod",
    MinPaidTimePerPlanningPeriod = "MinPaidTimePerPlanningPeriod",
    NoShifts = "NoShifts",
    PaidTimeGreaterThanMaxWorkTime = "PaidTimeGreaterThanMaxWorkTime",
    PaidTimeLessThanMinWorkTime = "PaidTimeLessThanMinWorkTime",
    PaidTimeNotMetByShiftStartStop = "PaidTimeNotMetByShiftStartStop",
    PlanningPeriodMaxWorkingWeekendsCannotBeMet = "PlanningPeriodMaxWorkingWeekendsCannotBeMet",
    ShiftDaysSelectMoreThanMinWorkingDays = "ShiftDaysSelectMoreThanMinWorkingDays",
    ShiftStopEarlierThanStart = "ShiftStopEarlierThanStart",
    ShiftMaxCountPerPlanningPeriodCannotBeMet = "ShiftMaxCountPerPlanningPeriodCannotBeMet",
    ShiftMinCountPerPlanningPeriodCannotBeMet = "ShiftMinCountPerPlanningPeriodCannotBeMet",
    ShiftVarianceCannotBeMet = "ShiftVarianceCannotBeMet",
    WeeklyExactPaidMinutes = "WeeklyExactPaidMinutes",
}

#[model]
pub enum WorkPlanConstraintConflictMessageType {
    UnknownFix = "UnknownFix",
    WithPotentialFixes = "WithPotentialFixes",
}

#[model]
pub enum WorkPlanConstraintMessageType {
    ActivityEarliestStartTimeMinutesFromMidnight = "ActivityEarliestStartTimeMinutesFromMidnight",
    ActivityEarliestStartTimeMinutesFromShiftStart = "ActivityEarliestStartTimeMinutesFromShiftStart",
    ActivityLatestStartTimeMinutesFromMidnight = "ActivityLatestStartTimeMinutesFromMidnight",
    ActivityLatestStartTimeMinutesFromShiftStart = "ActivityLatestStartTimeMinutesFromShiftStart",
    ActivityMaximumLengthFromShiftEndMinutes = "ActivityMaximumLengthFromShiftEndMinutes",
    ActivityMinimumLengthFromShiftEndMinutes = "ActivityMinimumLengthFromShiftEndMinutes",
    ActivityMinimumLengthFromShiftStartMinutes = "ActivityMinimumLengthFromShiftStartMinutes",
    ActivityStartTimeIncrementInMinutes = "ActivityStartTimeIncrementInMinutes",
    PlanningPeriodMaximumDaysOff = "PlanningPeriodMaximumDaysOff",
    PlanningPeriodMaximumPaidTimeMinutes = "PlanningPeriodMaximumPaidTimeMinutes",
    PlanningPeriodMaximumWorkingWeekends = "PlanningPeriodMaximumWorkingWeekends",
    PlanningPeriodMinimumDaysOff = "PlanningPeriodMinimumDaysOff",
    PlanningPeriodMinimumPaidTimeMinutes = "PlanningPeriodMinimumPaidTimeMinutes",
    ShiftDayOffRule = "ShiftDayOffRule",
    ShiftEarliestStartTimeMinutesFromMidnight = "ShiftEarliestStartTimeMinutesFromMidnight",
    ShiftEarliestStopTimeMinutesFromMidnight = "ShiftEarliestStopTimeMinutesFromMidnight",
    ShiftLatestStartTimeMinutesFromMidnight = "ShiftLatestStartTimeMinutesFromMidnight",
    ShiftLatestStopTimeMinutesFromMidnight = "ShiftLatestStopTimeMinutesFromMidnight",
    ShiftMaximumContiguousTimeMinutes = "ShiftMaximumContiguousTimeMinutes",
    ShiftMaximumCountPerPlanningPeriod = "ShiftMaximumCountPerPlanningPeriod",
    ShiftMaximumPaidTimeMinutes = "ShiftMaximumPaidTimeMinutes",
    ShiftMinimumContiguousTimeMinutes = "ShiftMinimumContiguousTimeMinutes",
    ShiftMinimumCountPerPlanningPeriod = "ShiftMinimumCountPerPlanningPeriod",
    ShiftMinimumPaidTimeMinutes = "ShiftMinimumPaidTimeMinutes",
    ShiftStartTimeIncrementInMinutes = "ShiftStartTimeIncrementInMinutes",
    ShiftStartVarianceMaximumVarianceMinutes = "ShiftStartVarianceMaximumVarianceMinutes",
    ShiftStartVariancePaidDuration = "ShiftStartVariancePaidDuration",
    WorkPlanMaximumConsecutiveWorkingDays = "WorkPlanMaximumConsecutiveWorkingDays",
    WorkPlanMaximumConsecutiveWorkingWeekends = "WorkPlanMaximumConsecutiveWorkingWeekends",
    WorkPlanMaximumWeeklyPaidTimeMinutes = "WorkPlanMaximumWeeklyPaidTimeMinutes",
    WorkPlanMaximumWorkingDaysPerWeek = "WorkPlanMaximumWorkingDaysPerWeek",
    WorkPlanMinimumConsecutiveNonWorkingTimePerWeekMinutes = "WorkPlanMinimumConsecutiveNonWorkingTimePerWeekMinutes",
    WorkPlanMinimumInterShiftTimeMinutes = "WorkPlanMinimumInterShiftTimeMinutes",
    WorkPlanMinimumShiftStartDistanceMinutes = "WorkPlanMinimumShiftStartDistanceMinutes",
    WorkPlanMinimumWeeklyPaidTimeMinutes = "WorkPlanMinimumWeeklyPaidTimeMinutes",
    WorkPlanMinimumWorkingDaysPerWeek = "WorkPlanMinimumWorkingDaysPerWeek",
    WorkPlanOptionalDays = "WorkPlanOptionalDays",
    WorkPlanPaidTimeGranularityMinutes = "WorkPlanPaidTimeGranularityMinutes",
}

#[model]
pub enum WorkPlanListItemResponseShiftStartVariancePeriod {
    Weekly = "Weekly",
    PlanningPeriod = "PlanningPeriod",
}

#[model]
pub enum WorkPlanListItemResponseShiftStartVarianceType {
    ShiftStart = "ShiftStart",
    ShiftStartAndPaidDuration = "ShiftStartAndPaidDuration",
}

#[model]
pub enum WorkPlanShiftDayOffRule {
    NextDayOff = "NextDayOff",
    PreviousDayOff = "PreviousDayOff",
}

#[model]
pub enum WorkPlanValidationMessageArgumentType {
    ActivityId = "ActivityId",
    ActivityId2 = "ActivityId2",
    ActivityPaidTimeMinutes = "ActivityPaidTimeMinutes",
    ActivityStartTimeMinutes = "ActivityStartTimeMinutes",
    ActivityValidationId = "ActivityValidationId",
    ActivityValidationId2 = "ActivityValidationId2",
    ApplicableDays = "ApplicableDays",
    Count = "Count",
    DailyPaidTimeMinutes = "DailyPaidTimeMinutes",
    MaximumDays = "MaximumDays",
    MaxShiftCount = "MaxShiftCount",
    Minutes = "Minutes",
    PaidTimeGranularityMinutes = "PaidTimeGranularityMinutes",
    RequiredDays = "RequiredDays",
    ShiftId = "ShiftId",
    ShiftPaidTimeMinutes = "ShiftPaidTimeMinutes",
    ShiftStartTimeMinutes = "ShiftStartTimeMinutes",
    ShiftStopTimeMinutes = "ShiftStopTimeMinutes",
    ShiftValidationId = "ShiftValidationId",
    WeeklyPaidTimeMinutes = "WeeklyPaidTimeMinutes",
    Weeks = "Weeks",
    WorkTimeMinutes = "WorkTimeMinutes",
}

#[model]
pub enum WorkPlanValidationRequestShiftStartVariancePeriod {
    Weekly = "Weekly",
    PlanningPeriod = "PlanningPeriod",
}

#[model]
pub enum WorkPlanValidationRequestShiftStartVarianceType {
    ShiftStart = "ShiftStart",
    ShiftStartAndPaidDuration = "ShiftStartAndPaidDuration",
}
