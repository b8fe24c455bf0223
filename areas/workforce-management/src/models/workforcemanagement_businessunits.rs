// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ActivityCodeReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BuActivitySettingsRequest {
    pub default_activity_code_id: Field<String>,
}

#[model]
pub struct BuActivitySettingsResponse {
    pub default_activity_code: Field<Box<models::ActivityCodeReference>>,
}

#[model]
pub struct BuNotificationSettingsRequest {
    pub scheduling: Field<Box<models::BuScheduleNotificationsSettingsRequest>>,
}

#[model]
pub struct BuNotificationSettingsResponse {
    pub scheduling: Field<Box<models::BuScheduleNotificationsSettingsResponse>>,
}

#[model]
pub struct BuScheduleNotificationsCategorySettings {
    #[field(required)]
    pub activity_category: Field<Open<enums::BuScheduleNotificationsCategorySettingsActivityCategory>>,
    #[field(required)]
    pub early_reminder_enabled: Field<bool>,
    #[field(required)]
    pub on_time_reminder_enabled: Field<bool>,
}

#[model]
pub struct BuScheduleNotificationsSettingsRequest {
    pub activity_category_settings: Field<Vec<models::BuScheduleNotificationsCategorySettings>>,
    pub early_reminder_minutes: Field<i64>,
}

#[model]
pub struct BuScheduleNotificationsSettingsResponse {
    #[field(required)]
    pub activity_category_settings: Field<Vec<models::BuScheduleNotificationsCategorySettings>>,
    #[field(required)]
    pub early_reminder_minutes: Field<i64>,
}

#[model]
pub struct BuSchedulingSettingsRequest {
    pub activity_smoothing_type: Field<Open<enums::BuSchedulingSettingsRequestActivitySmoothingType>>,
    pub allow_work_plan_per_minute_granularity: Field<bool>,
    pub enable_time_off_full_day_estimation: Field<bool>,
    pub induce_schedule_variability: Field<bool>,
    pub message_severities: Field<Vec<models::SchedulerMessageTypeSeverity>>,
    pub service_goal_impact: Field<Box<models::WfmServiceGoalImpactSettings>>,
    pub sync_time_off_properties: Field<Box<models::SetWrapperSyncTimeOffProperty>>,
}

#[model]
pub struct BuSchedulingSettingsResponse {
    #[field(required)]
    pub activity_smoothing_type: Field<Open<enums::BuSchedulingSettingsResponseActivitySmoothingType>>,
    pub allow_work_plan_per_minute_granularity: Field<bool>,
    pub enable_time_off_full_day_estimation: Field<bool>,
    #[field(required)]
    pub induce_schedule_variability: Field<bool>,
    pub message_severities: Field<Vec<models::SchedulerMessageTypeSeverity>>,
    pub service_goal_impact: Field<Box<models::WfmServiceGoalImpactSettings>>,
    #[field(unique_items)]
    pub sync_time_off_properties: Field<Vec<Open<enums::BuSchedulingSettingsResponseSyncTimeOffProperties>>>,
}

#[model]
pub struct BuShortTermForecastingSettings {
    pub default_history_weeks: Field<i64>,
}

#[model]
pub struct BusinessUnitListItem {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub authorized: Field<bool>,
    pub division: Field<Box<models::DivisionReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BusinessUnitListing {
    pub entities: Field<Vec<models::BusinessUnitListItem>>,
}

#[model]
pub struct BusinessUnitResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub division: Field<Box<models::DivisionReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub settings: Field<Box<models::BusinessUnitSettingsResponse>>,
}

#[model]
pub struct BusinessUnitSettingsResponse {
    pub coaching: Field<Box<models::BuActivitySettingsResponse>>,
    pub learning: Field<Box<models::BuActivitySettingsResponse>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub notifications: Field<Box<models::BuNotificationSettingsResponse>>,
    pub scheduling: Field<Box<models::BuSchedulingSettingsResponse>>,
    pub short_term_forecasting: Field<Box<models::BuShortTermForecastingSettings>>,
    #[field(required)]
    pub start_day_of_week: Field<Open<enums::BusinessUnitSettingsResponseStartDayOfWeek>>,
    #[field(required)]
    pub time_zone: Field<String>,
}

#[model]
pub struct CreateBusinessUnitRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
    #[field(required)]
    pub settings: Field<Box<models::CreateBusinessUnitSettingsRequest>>,
}

#[model]
pub struct CreateBusinessUnitSettingsRequest {
    pub coaching: Field<Box<models::BuActivitySettingsRequest>>,
    pub learning: Field<Box<models::BuActivitySettingsRequest>>,
    pub notifications: Field<Box<models::BuNotificationSettingsRequest>>,
    pub scheduling: Field<Box<models::BuSchedulingSettingsRequest>>,
    pub short_term_forecasting: Field<Box<models::BuShortTermForecastingSettings>>,
    #[field(required)]
    pub start_day_of_week: Field<Open<enums::CreateBusinessUnitSettingsRequestStartDayOfWeek>>,
    #[field(required)]
    pub time_zone: Field<String>,
}

#[model]
pub struct SchedulerMessageTypeSeverity {
    pub severity: Field<Open<enums::SchedulerMessageTypeSeveritySeverity>>,
    pub r#type: Field<Open<enums::SchedulerMessageTypeSeverityType>>,
}

#[model]
pub struct SetWrapperSyncTimeOffProperty {
    #[field(unique_items)]
    pub values: Field<Vec<Open<enums::SetWrapperSyncTimeOffPropertyValues>>>,
}

#[model]
pub struct UpdateBusinessUnitRequest {
    pub name: Field<String>,
    pub division_id: Field<String>,
    pub settings: Field<Box<models::UpdateBusinessUnitSettingsRequest>>,
}

#[model]
pub struct UpdateBusinessUnitSettingsRequest {
    pub coaching: Field<Box<models::BuActivitySettingsRequest>>,
    pub learning: Field<Box<models::BuActivitySettingsRequest>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub notifications: Field<Box<models::BuNotificationSettingsRequest>>,
    pub scheduling: Field<Box<models::BuSchedulingSettingsRequest>>,
    pub short_term_forecasting: Field<Box<models::BuShortTermForecastingSettings>>,
    #[field(read_only)]
    pub start_day_of_week: Field<Open<enums::UpdateBusinessUnitSettingsRequestStartDayOfWeek>>,
    #[field(read_only)]
    pub time_zone: Field<String>,
}

#[model]
pub struct WfmServiceGoalImpact {
    #[field(required)]
    pub decrease_by_percent: Field<Decimal>,
    #[field(required)]
    pub increase_by_percent: Field<Decimal>,
}

#[model]
pub struct WfmServiceGoalImpactSettings {
    #[field(required)]
    pub abandon_rate: Field<Box<models::WfmServiceGoalImpact>>,
    #[field(required)]
    pub average_speed_of_answer: Field<Box<models::WfmServiceGoalImpact>>,
    #[field(required)]
    pub service_level: Field<Box<models::WfmServiceGoalImpact>>,
}
