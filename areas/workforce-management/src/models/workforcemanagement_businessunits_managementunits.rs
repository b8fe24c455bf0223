// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdherenceSettings {
    pub adherence_exception_threshold_seconds: Field<i64>,
    pub adherence_target_percent: Field<i64>,
    pub ignored_activity_categories: Field<Box<models::IgnoredActivityCategories>>,
    pub ignored_activity_code_ids: Field<Box<models::IgnoredActivityCodeIds>>,
    pub non_on_queue_activities_equivalent: Field<bool>,
    pub severe_alert_threshold_minutes: Field<i64>,
    pub track_on_queue_activity: Field<bool>,
}

#[model]
pub struct IgnoredActivityCategories {
    pub values: Field<Vec<Open<enums::IgnoredActivityCategoriesValues>>>,
}

#[model]
pub struct IgnoredActivityCodeIds {
    pub values: Field<Vec<String>>,
}

#[model]
pub struct ManagementUnit {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub division: Field<Box<models::DivisionReference>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub settings: Field<Box<models::ManagementUnitSettingsResponse>>,
    pub start_day_of_week: Field<Open<enums::ManagementUnitStartDayOfWeek>>,
    pub time_zone: Field<String>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct ManagementUnitListing {
    pub entities: Field<Vec<models::ManagementUnit>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct ManagementUnitSettingsResponse {
    pub adherence: Field<Box<models::AdherenceSettings>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub scheduling: Field<Box<models::SchedulingSettingsResponse>>,
    pub shift_trading: Field<Box<models::ShiftTradeSettings>>,
    pub short_term_forecasting: Field<Box<models::ShortTermForecastingSettings>>,
    pub time_off: Field<Box<models::TimeOffSettingsResponse>>,
}

#[model]
pub struct MonthlyPlanningPeriodSettings {
    #[field(required, format = "date")]
    pub start_date: Field<String>,
}

#[model]
pub struct PlanningPeriodSettings {
    #[field(required, format = "date")]
    pub start_date: Field<String>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct SchedulingSettingsResponse {
    pub default_shrinkage_percent: Field<Decimal>,
    pub max_occupancy_percent_for_deferred_work: Field<i64>,
    pub monthly_planning_period: Field<Box<models::MonthlyPlanningPeriodSettings>>,
    pub planning_period: Field<Box<models::PlanningPeriodSettings>>,
    pub shrinkage_overrides: Field<Box<models::ShrinkageOverrides>>,
    pub start_day_of_weekend: Field<Open<enums::SchedulingSettingsResponseStartDayOfWeekend>>,
}

#[model]
pub struct ShiftTradeActivityRule {
    #[field(required)]
    pub action: Field<Open<enums::ShiftTradeActivityRuleAction>>,
    #[field(required)]
    pub activity_category: Field<Open<enums::ShiftTradeActivityRuleActivityCategory>>,
    pub activity_code_id_replacement: Field<String>,
}

#[model]
pub struct ShiftTradeExternalActivityRule {
    #[field(required)]
    pub action: Field<Open<enums::ShiftTradeExternalActivityRuleAction>>,
    pub activity_code_id_replacement: Field<String>,
    #[field(required)]
    pub external_activity_type: Field<Open<enums::ShiftTradeExternalActivityRuleExternalActivityType>>,
}

#[model]
pub struct ShiftTradeSettings {
    pub activity_category_rules: Field<Vec<models::ShiftTradeActivityRule>>,
    pub allow_direct_trades: Field<bool>,
    pub auto_review: Field<bool>,
    pub enabled: Field<bool>,
    pub external_activity_rule_ignores_activity_category_rule: Field<bool>,
    pub external_activity_rules: Field<Vec<models::ShiftTradeExternalActivityRule>>,
    pub max_trade_span_weeks: Field<i64>,
    pub max_trades_per_agent_per_week: Field<i64>,
    pub min_hours_in_future: Field<i64>,
    pub min_minutes_between_shifts: Field<i64>,
    pub min_minutes_between_shifts_violations: Field<Open<enums::ShiftTradeSettingsMinMinutesBetweenShiftsViolations>>,
    pub one_sided: Field<Open<enums::ShiftTradeSettingsOneSided>>,
    pub planning_period_max_paid_violations: Field<Open<enums::ShiftTradeSettingsPlanningPeriodMaxPaidViolations>>,
    pub planning_period_min_paid_violations: Field<Open<enums::ShiftTradeSettingsPlanningPeriodMinPaidViolations>>,
    pub requires_matching_languages: Field<bool>,
    pub requires_matching_planning_groups: Field<bool>,
    pub requires_matching_queues: Field<bool>,
    pub requires_matching_skills: Field<bool>,
    pub unequal_paid: Field<Open<enums::ShiftTradeSettingsUnequalPaid>>,
    pub weekly_max_paid_violations: Field<Open<enums::ShiftTradeSettingsWeeklyMaxPaidViolations>>,
    pub weekly_min_paid_violations: Field<Open<enums::ShiftTradeSettingsWeeklyMinPaidViolations>>,
}

#[model]
pub struct ShortTermForecastingSettings {
    pub default_history_weeks: Field<i64>,
}

#[model]
pub struct ShrinkageOverride {
    #[field(required)]
    pub interval_index: Field<i64>,
    pub shrinkage_percent: Field<Decimal>,
}

#[model]
pub struct ShrinkageOverrides {
    pub clear: Field<bool>,
    pub values: Field<Vec<models::ShrinkageOverride>>,
}

#[model]
pub struct TimeOffSettingsResponse {
    pub submission_earliest_days_from_now: Field<i64>,
    #[field(format = "date")]
    pub submission_latest_date: Field<String>,
    pub submission_latest_days_from_now: Field<i64>,
    pub submission_range_enforced: Field<bool>,
    pub submission_range_type: Field<Open<enums::TimeOffSettingsResponseSubmissionRangeType>>,
}
