// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateManagementUnitApiRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub business_unit_id: Field<String>,
    pub division_id: Field<String>,
    pub settings: Field<Box<models::CreateManagementUnitSettingsRequest>>,
    pub start_day_of_week: Field<Open<enums::CreateManagementUnitApiRequestStartDayOfWeek>>,
    pub time_zone: Field<String>,
}

#[model]
pub struct CreateManagementUnitSettingsRequest {
    pub adherence: Field<Box<models::AdherenceSettings>>,
    pub scheduling: Field<Box<models::SchedulingSettingsRequest>>,
    pub shift_trading: Field<Box<models::ShiftTradeSettings>>,
    pub short_term_forecasting: Field<Box<models::ShortTermForecastingSettings>>,
    pub time_off: Field<Box<models::TimeOffSettingsRequest>>,
}

#[model]
pub struct ManagementUnitSettingsRequest {
    pub adherence: Field<Box<models::AdherenceSettings>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub scheduling: Field<Box<models::SchedulingSettingsRequest>>,
    pub shift_trading: Field<Box<models::ShiftTradeSettings>>,
    pub short_term_forecasting: Field<Box<models::ShortTermForecastingSettings>>,
    pub time_off: Field<Box<models::TimeOffSettingsRequest>>,
}

#[model]
pub struct SchedulingSettingsRequest {
    pub default_shrinkage_percent: Field<Decimal>,
    pub max_occupancy_percent_for_deferred_work: Field<i64>,
    pub monthly_planning_period: Field<Box<models::ValueWrapperMonthlyPlanningPeriodSettings>>,
    pub planning_period: Field<Box<models::ValueWrapperPlanningPeriodSettings>>,
    pub shrinkage_overrides: Field<Box<models::ShrinkageOverrides>>,
    pub start_day_of_weekend: Field<Open<enums::SchedulingSettingsRequestStartDayOfWeekend>>,
}

#[model]
pub struct TimeOffSettingsRequest {
    pub submission_earliest_days_from_now: Field<i64>,
    pub submission_latest_date: Field<Box<models::ValueWrapperLocalDate>>,
    pub submission_latest_days_from_now: Field<i64>,
    pub submission_range_enforced: Field<bool>,
    pub submission_range_type: Field<Open<enums::TimeOffSettingsRequestSubmissionRangeType>>,
}

#[model]
pub struct UpdateManagementUnitRequest {
    pub name: Field<String>,
    pub division_id: Field<String>,
    pub settings: Field<Box<models::ManagementUnitSettingsRequest>>,
}

#[model]
pub struct ValueWrapperLocalDate {
    #[field(format = "date")]
    pub value: Field<String>,
}

#[model]
pub struct ValueWrapperMonthlyPlanningPeriodSettings {
    pub value: Field<Box<models::MonthlyPlanningPeriodSettings>>,
}

#[model]
pub struct ValueWrapperPlanningPeriodSettings {
    pub value: Field<Box<models::PlanningPeriodSettings>>,
}
