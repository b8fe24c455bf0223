// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum IgnoredActivityCategoriesValues {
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
pub enum ManagementUnitStartDayOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum SchedulingSettingsResponseStartDayOfWeekend {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum ShiftTradeActivityRuleAction {
    Replace = "Replace",
    DoNotAllowTrade = "DoNotAllowTrade",
    KeepWithSchedule = "KeepWithSchedule",
}

#[model]
pub enum ShiftTradeActivityRuleActivityCategory {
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
pub enum ShiftTradeExternalActivityRuleAction {
    DoNotAllowTrade = "DoNotAllowTrade",
    KeepWithAgent = "KeepWithAgent",
}

#[model]
pub enum ShiftTradeExternalActivityRuleExternalActivityType {
    ActivityPlan = "ActivityPlan",
    Coaching = "Coaching",
    Learning = "Learning",
    Opportunity = "Opportunity",
}

#[model]
pub enum ShiftTradeSettingsMinMinutesBetweenShiftsViolations {
    Allow = "Allow",
    Disallow = "Disallow",
    AdminReview = "AdminReview",
}

#[model]
pub enum ShiftTradeSettingsOneSided {
    Allow = "Allow",
    Disallow = "Disallow",
    AdminReview = "AdminReview",
}

#[model]
pub enum ShiftTradeSettingsPlanningPeriodMaxPaidViolations {
    Allow = "Allow",
    Disallow = "Disallow",
    AdminReview = "AdminReview",
}

#[model]
pub enum ShiftTradeSettingsPlanningPeriodMinPaidViolations {
    Allow = "Allow",
    Disallow = "Disallow",
    AdminReview = "AdminReview",
}

#[model]
pub enum ShiftTradeSettingsUnequalPaid {
    Allow = "Allow",
    Disallow = "Disallow",
    AdminReview = "AdminReview",
}

#[model]
pub enum ShiftTradeSettingsWeeklyMaxPaidViolations {
    Allow = "Allow",
    Disallow = "Disallow",
    AdminReview = "AdminReview",
}

#[model]
pub enum ShiftTradeSettingsWeeklyMinPaidViolations {
    Allow = "Allow",
    Disallow = "Disallow",
    AdminReview = "AdminReview",
}

#[model]
pub enum TimeOffSettingsResponseSubmissionRangeType {
    Relative = "Relative",
    FixedEnd = "FixedEnd",
}
