// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BuScheduleNotificationsCategorySettingsActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
}

#[model]
pub enum BuSchedulingSettingsRequestActivitySmoothingType {
    ReduceConcurrentActivitiesAcrossBu = "ReduceConcurrentActivitiesAcrossBu",
    ReduceConcurrentActivitiesAcrossMu = "ReduceConcurrentActivitiesAcrossMu",
    ConsistentServiceLevel = "ConsistentServiceLevel",
}

#[model]
pub enum BuSchedulingSettingsResponseActivitySmoothingType {
    ReduceConcurrentActivitiesAcrossBu = "ReduceConcurrentActivitiesAcrossBu",
    ReduceConcurrentActivitiesAcrossMu = "ReduceConcurrentActivitiesAcrossMu",
    ConsistentServiceLevel = "ConsistentServiceLevel",
}

#[model]
pub enum BuSchedulingSettingsResponseSyncTimeOffProperties {
    PayableMinutes = "PayableMinutes",
    FullDayEarliestStartOffsetMinutes = "FullDayEarliestStartOffsetMinutes",
    FullDayLatestEndOffsetMinutes = "FullDayLatestEndOffsetMinutes",
}

#[model]
pub enum BusinessUnitSettingsResponseStartDayOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum CreateBusinessUnitSettingsRequestStartDayOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum SchedulerMessageTypeSeveritySeverity {
    Ignore = "Ignore",
    Information = "Information",
    Warning = "Warning",
    Error = "Error",
}

#[model]
pub enum SchedulerMessageTypeSeverityType {
    AgentNotFound = "AgentNotFound",
    AgentNotInSelectedManagementUnit = "AgentNotInSelectedManagementUnit",
    AgentNotLicensed = "AgentNotLicensed",
    AgentWithoutWorkPlan = "AgentWithoutWorkPlan",
    WorkPlanNotEnabled = "WorkPlanNotEnabled",
    WorkPlanNotFound = "WorkPlanNotFound",
    AgentWithoutCapability = "AgentWithoutCapability",
    NoNeedDays = "NoNeedDays",
    UnableToProduceAgentSchedule = "UnableToProduceAgentSchedule",
    UnableToScheduleMinCoverageForPlanningGroup = "UnableToScheduleMinCoverageForPlanningGroup",
    UnableToScheduleMaxConsecutiveWorkingDays = "UnableToScheduleMaxConsecutiveWorkingDays",
    UnableToScheduleMaxConsecutiveWorkingWeekends = "UnableToScheduleMaxConsecutiveWorkingWeekends",
    UnableToScheduleMaxWeeklyPaidTime = "UnableToScheduleMaxWeeklyPaidTime",
    UnableToScheduleMaxWeeklyWorkDays = "UnableToScheduleMaxWeeklyWorkDays",
    UnableToScheduleMaxWorkDayPaidTime = "UnableToScheduleMaxWorkDayPaidTime",
    UnableToScheduleMinConsecutiveNonWorkingTimePerWeek = "UnableToScheduleMinConsecutiveNonWorkingTimePerWeek",
    UnableToScheduleMinIntershiftTime = "UnableToScheduleMinIntershiftTime",
    UnableToScheduleMinShiftStartDistance = "UnableToScheduleMinShiftStartDistance",
    UnableToScheduleMinWeeklyPaidTime = "UnableToScheduleMinWeeklyPaidTime",
    UnableToScheduleMinWeeklyWorkDays = "UnableToScheduleMinWeeklyWorkDays",
    UnableToScheduleMinWorkDayPaidTime = "UnableToScheduleMinWorkDayPaidTime",
    UnableToSchedulePlanningPeriodMaxDaysOff = "UnableToSchedulePlanningPeriodMaxDaysOff",
    UnableToSchedulePlanningPeriodMaxPaidTime = "UnableToSchedulePlanningPeriodMaxPaidTime",
    UnableToSchedulePlanningPeriodMinDaysOff = "UnableToSchedulePlanningPeriodMinDaysOff",
    UnableToSchedulePlanningPeriodMinPaidTime = "UnableToSchedulePlanningPeriodMinPaidTime",
    UnableToScheduleShiftVariance = "UnableToScheduleShiftVariance",
    UnableToScheduleWorkDay = "UnableToScheduleWorkDay",
    UnableToScheduleMaxConsecutiveWorkingDaysFromAgentHistory =
        "UnableToScheduleMaxConsecutiveWorkingDaysFromAgentHistory",
    UnableToScheduleMaxConsecutiveWorkingWeekendsFromAgentHistory =
        "UnableToScheduleMaxConsecutiveWorkingWeekendsFromAgentHistory",
    UnableToScheduleMaxWeeklyPaidTimeFromTimeOff = "UnableToScheduleMaxWeeklyPaidTimeFromTimeOff",
    UnableToScheduleMaxWorkDayPaidTimeFromTimeOff = "UnableToScheduleMaxWorkDayPaidTimeFromTimeOff",
    UnableToScheduleMinIntershiftTimeFromAgentHistory = "UnableToScheduleMinIntershiftTimeFromAgentHistory",
    UnableToScheduleMinIntershiftTimeFromDst = "UnableToScheduleMinIntershiftTimeFromDst",
    UnableToScheduleMinShiftStartDistanceFromAgentHistory = "UnableToScheduleMinShiftStartDistanceFromAgentHistory",
    UnableToScheduleMinShiftStartDistanceFromDst = "UnableToScheduleMinShiftStartDistanceFromDst",
    UnableToScheduleMinWeeklyPaidTimeFromTimeOff = "UnableToScheduleMinWeeklyPaidTimeFromTimeOff",
    UnableToScheduleMinWeeklyWorkDaysFromTimeOff = "UnableToScheduleMinWeeklyWorkDaysFromTimeOff",
    UnableToScheduleMinWorkDayPaidTimeFromTimeOff = "UnableToScheduleMinWorkDayPaidTimeFromTimeOff",
    UnableToSchedulePlanningPeriodMaxDaysOffFromAgentHistory =
        "UnableToSchedulePlanningPeriodMaxDaysOffFromAgentHistory",
    UnableToSchedulePlanningPeriodMaxDaysOffFromTimeOff = "UnableToSchedulePlanningPeriodMaxDaysOffFromTimeOff",
    UnableToSchedulePlanningPeriodMaxPaidTimeFromAgentHistory =
        "UnableToSchedulePlanningPeriodMaxPaidTimeFromAgentHistory",
    UnableToSchedulePlanningPeriodMaxPaidTimeFromTimeOff = "UnableToSchedulePlanningPeriodMaxPaidTimeFromTimeOff",
    UnableToSchedulePlanningPeriodMinDaysOffFromAgentHistory =
        "UnableToSchedulePlanningPeriodMinDaysOffFromAgentHistory",
    UnableToSchedulePlanningPeriodMinPaidTimeFromAgentHistory =
        "UnableToSchedulePlanningPeriodMinPaidTimeFromAgentHistory",
    UnableToSchedulePlanningPeriodMinPaidTimeFromTimeOff = "UnableToSchedulePlanningPeriodMinPaidTimeFromTimeOff",
    UnableToScheduleWorkDayFromTimeOff = "UnableToScheduleWorkDayFromTimeOff",
    AgentWithoutCapabilityToHandleActivityOnQueueWork = "AgentWithoutCapabilityToHandleActivityOnQueueWork",
    UnableToProduceAgentScheduleDueToUnavailableTimes = "UnableToProduceAgentScheduleDueToUnavailableTimes",
    UnableToScheduleMaxActivityLengthFromShiftEndFromDst = "UnableToScheduleMaxActivityLengthFromShiftEndFromDst",
    UnableToScheduleMaxActivityLengthFromShiftEndFromTimeOff =
        "UnableToScheduleMaxActivityLengthFromShiftEndFromTimeOff",
    UnableToScheduleMaxShiftStartAndPaidDurationVarianceFromTimeOff =
        "UnableToScheduleMaxShiftStartAndPaidDurationVarianceFromTimeOff",
    UnableToScheduleMaxShiftStartTimeVarianceFromDst = "UnableToScheduleMaxShiftStartTimeVarianceFromDst",
    UnableToScheduleMaxShiftStartTimeVarianceFromTimeOff = "UnableToScheduleMaxShiftStartTimeVarianceFromTimeOff",
    UnableToScheduleMinActivityLengthFromShiftEndFromDst = "UnableToScheduleMinActivityLengthFromShiftEndFromDst",
    UnableToScheduleMinActivityLengthFromShiftStartFromDst = "UnableToScheduleMinActivityLengthFromShiftStartFromDst",
    UnableToSchedulePlanningPeriodMaxShiftStartAndPaidDurationVarianceFromAgentHistory =
        "UnableToSchedulePlanningPeriodMaxShiftStartAndPaidDurationVarianceFromAgentHistory",
    UnableToSchedulePlanningPeriodMaxShiftStartAndPaidDurationVarianceFromTimeOff =
        "UnableToSchedulePlanningPeriodMaxShiftStartAndPaidDurationVarianceFromTimeOff",
    UnableToSchedulePlanningPeriodMaxShiftStartTimeVarianceFromAgentHistory =
        "UnableToSchedulePlanningPeriodMaxShiftStartTimeVarianceFromAgentHistory",
    UnableToSchedulePlanningPeriodMaxShiftStartTimeVarianceFromDst =
        "UnableToSchedulePlanningPeriodMaxShiftStartTimeVarianceFromDst",
    UnableToSchedulePlanningPeriodMaxShiftStartTimeVarianceFromTimeOff =
        "UnableToSchedulePlanningPeriodMaxShiftStartTimeVarianceFromTimeOff",
    UnableToSchedulePlanningPeriodMaxWorkingWeekendsFromAgentHistory =
        "UnableToSchedulePlanningPeriodMaxWorkingWeekendsFromAgentHistory",
    UnableToSchedulePlanningPeriodShiftMaxCountFromAgentHistory =
        "UnableToSchedulePlanningPeriodShiftMaxCountFromAgentHistory",
    UnableToSchedulePlanningPeriodShiftMinCountFromAgentHistory =
        "UnableToSchedulePlanningPeriodShiftMinCountFromAgentHistory",
}

#[model]
pub enum SetWrapperSyncTimeOffPropertyValues {
    PayableMinutes = "PayableMinutes",
    FullDayEarliestStartOffsetMinutes = "FullDayEarliestStartOffsetMinutes",
    FullDayLatestEndOffsetMinutes = "FullDayLatestEndOffsetMinutes",
}

#[model]
pub enum UpdateBusinessUnitSettingsRequestStartDayOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}
