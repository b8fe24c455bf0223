// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActivityPlanAbandonRateImpactOverride {
    #[field(required)]
    pub increase_by_percent: Field<Decimal>,
}

#[model]
pub struct ActivityPlanAsaImpactOverride {
    #[field(required)]
    pub increase_by_percent: Field<Decimal>,
}

#[model]
pub struct ActivityPlanJobException {
    #[field(required)]
    pub exception_type: Field<Open<enums::ActivityPlanJobExceptionExceptionType>>,
    #[field(required)]
    pub occurrences: Field<Vec<models::ActivityPlanOccurrenceReference>>,
}

#[model]
pub struct ActivityPlanJobListing {
    pub entities: Field<Vec<models::ActivityPlanJobResponse>>,
}

#[model]
pub struct ActivityPlanJobResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub activity_plan: Field<Box<models::ActivityPlanStructureWithOccurrenceSessionsUsersReference>>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(required)]
    pub exceptions: Field<Vec<models::ActivityPlanJobException>>,
    pub occurrence: Field<Box<models::ActivityPlanOccurrenceReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ActivityPlanJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ActivityPlanJobResponseType>>,
}

#[model]
pub struct ActivityPlanListItem {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub activity_code: Field<Box<models::ActivityCodeReference>>,
    #[field(required)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    pub initial_schedule_period: Field<Box<models::SchedulingPeriodBase>>,
    pub last_run_by: Field<Box<models::UserReference>>,
    pub last_run_date: Field<Timestamp>,
    pub management_units: Field<Vec<models::ManagementUnitReference>>,
    #[field(required)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub modified_date: Field<Timestamp>,
    #[field(required)]
    pub optimization_objective: Field<Open<enums::ActivityPlanListItemOptimizationObjective>>,
    pub recurrence_settings: Field<Box<models::RecurrenceSettings>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::ActivityPlanListItemState>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ActivityPlanListItemType>>,
}

#[model]
pub struct ActivityPlanListing {
    pub entities: Field<Vec<models::ActivityPlanListItem>>,
}

#[model]
pub struct ActivityPlanOccurrenceReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ActivityPlanOccurrenceSessionsUsersStructureReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub sessions: Field<Vec<models::ActivityPlanSessionStructureReference>>,
}

#[model]
pub struct ActivityPlanReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ActivityPlanResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub activity_code: Field<Box<models::ActivityCodeReference>>,
    pub attendees_search_rule: Field<Box<models::UserSearchRule>>,
    #[field(required)]
    pub counts_as_paid_time: Field<bool>,
    #[field(required)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub facilitated: Field<bool>,
    pub facilitators_search_rule: Field<Box<models::UserSearchRule>>,
    pub fixed_availability: Field<Vec<models::FixedAvailability>>,
    pub group_settings: Field<Box<models::GroupSettings>>,
    #[field(required)]
    pub initial_schedule_period: Field<Box<models::SchedulingPeriod>>,
    pub last_run_by: Field<Box<models::UserReference>>,
    pub last_run_date: Field<Timestamp>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    pub management_units: Field<Vec<models::ManagementUnitReference>>,
    #[field(required)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub modified_date: Field<Timestamp>,
    #[field(required)]
    pub optimization_objective: Field<Open<enums::ActivityPlanResponseOptimizationObjective>>,
    pub recurrence_settings: Field<Box<models::RecurrenceSettings>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_goal_impact_overrides: Field<Box<models::ActivityPlanServiceGoalImpactOverrides>>,
    pub start_time_increment_minutes: Field<i64>,
    #[field(required)]
    pub state: Field<Open<enums::ActivityPlanResponseState>>,
    #[field(required)]
    pub transition_time_minutes: Field<i64>,
    #[field(required)]
    pub r#type: Field<Open<enums::ActivityPlanResponseType>>,
}

#[model]
pub struct ActivityPlanRunJobResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub activity_plan: Field<Box<models::ActivityPlanReference>>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(required)]
    pub exceptions: Field<Vec<models::ActivityPlanJobException>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ActivityPlanRunJobResponseStatus>>,
}

#[model]
pub struct ActivityPlanServiceGoalImpactOverrides {
    #[field(required)]
    pub abandon_rate: Field<Box<models::ActivityPlanAbandonRateImpactOverride>>,
    #[field(required)]
    pub average_speed_of_answer: Field<Box<models::ActivityPlanAsaImpactOverride>>,
    #[field(required)]
    pub service_level: Field<Box<models::ActivityPlanServiceLevelImpactOverride>>,
}

#[model]
pub struct ActivityPlanServiceLevelImpactOverride {
    #[field(required)]
    pub decrease_by_percent: Field<Decimal>,
}

#[model]
pub struct ActivityPlanSessionStructureReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub users: Field<Vec<models::UserReference>>,
}

#[model]
pub struct ActivityPlanStructureWithOccurrenceSessionsUsersReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub occurrences: Field<Vec<models::ActivityPlanOccurrenceSessionsUsersStructureReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AvailabilityRange {
    #[field(required)]
    pub earliest_start_minutes_from_midnight: Field<i64>,
    #[field(required)]
    pub latest_end_minutes_from_midnight: Field<i64>,
}

#[model]
pub struct CreateActivityPlanRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub activity_code_id: Field<String>,
    pub attendees_search_rule: Field<Box<models::UserSearchRule>>,
    #[field(required)]
    pub counts_as_paid_time: Field<bool>,
    pub description: Field<String>,
    pub facilitated: Field<bool>,
    pub facilitators_search_rule: Field<Box<models::UserSearchRule>>,
    pub fixed_availability: Field<Vec<models::FixedAvailability>>,
    pub group_settings: Field<Box<models::GroupSettings>>,
    #[field(required)]
    pub initial_schedule_period: Field<Box<models::SchedulingPeriod>>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    pub management_unit_ids: Field<Vec<String>>,
    #[field(required)]
    pub optimization_objective: Field<Open<enums::CreateActivityPlanRequestOptimizationObjective>>,
    pub recurrence_settings: Field<Box<models::RecurrenceSettings>>,
    pub service_goal_impact_overrides: Field<Box<models::ActivityPlanServiceGoalImpactOverrides>>,
    pub start_time_increment_minutes: Field<i64>,
    #[field(required)]
    pub state: Field<Open<enums::CreateActivityPlanRequestState>>,
    #[field(required)]
    pub transition_time_minutes: Field<i64>,
    #[field(required)]
    pub r#type: Field<Open<enums::CreateActivityPlanRequestType>>,
}

#[model]
pub struct FixedAvailability {
    pub availability_range: Field<Box<models::AvailabilityRange>>,
    pub date_range: Field<Box<models::RequiredLocalDateRange>>,
    pub days_of_week: Field<Vec<Open<enums::FixedAvailabilityDaysOfWeek>>>,
}

#[model]
pub struct GroupSettings {
    pub maximum_concurrent_sessions: Field<i64>,
    pub maximum_group_size: Field<i64>,
    pub maximum_total_sessions: Field<i64>,
    pub minimum_group_size: Field<i64>,
}

#[model]
pub struct ListWrapperFixedAvailability {
    pub values: Field<Vec<models::FixedAvailability>>,
}

#[model]
pub struct RecurrenceEndSettings {
    pub last_date: Field<Timestamp>,
    pub no_end_date: Field<bool>,
}

#[model]
pub struct RecurrencePeriod {
    #[field(required)]
    pub granularity: Field<Open<enums::RecurrencePeriodGranularity>>,
    #[field(required)]
    pub magnitude: Field<i64>,
}

#[model]
pub struct RecurrenceSettings {
    #[field(required)]
    pub end_after: Field<Box<models::RecurrenceEndSettings>>,
    #[field(required)]
    pub minimum_time_between_occurrences: Field<Box<models::RecurrencePeriod>>,
    #[field(required)]
    pub recurrence_period: Field<Box<models::RecurrencePeriod>>,
}

#[model]
pub struct RecurrenceSettingsBase {
    #[field(required)]
    pub end_after: Field<Box<models::RecurrenceEndSettings>>,
}

#[model]
pub struct RequiredLocalDateRange {
    #[field(required, format = "date")]
    pub end_date: Field<String>,
    #[field(required, format = "date")]
    pub start_date: Field<String>,
}

#[model]
pub struct SchedulingPeriod {
    #[field(required, format = "date")]
    pub earliest_start_date: Field<String>,
    #[field(required, format = "date")]
    pub latest_end_date: Field<String>,
}

#[model]
pub struct SchedulingPeriodBase {
    #[field(required, format = "date")]
    pub latest_end_date: Field<String>,
}

#[model]
pub struct UpdateActivityPlanRequest {
    pub name: Field<String>,
    pub activity_code_id: Field<String>,
    pub attendees_search_rule: Field<Box<models::ValueWrapperUserSearchRule>>,
    pub counts_as_paid_time: Field<bool>,
    pub description: Field<String>,
    pub facilitators_search_rule: Field<Box<models::ValueWrapperUserSearchRule>>,
    pub fixed_availability: Field<Box<models::ListWrapperFixedAvailability>>,
    pub group_settings: Field<Box<models::ValueWrapperGroupSettings>>,
    pub length_minutes: Field<i64>,
    pub optimization_objective: Field<Open<enums::UpdateActivityPlanRequestOptimizationObjective>>,
    pub recurrence_settings: Field<Box<models::RecurrenceSettingsBase>>,
    pub service_goal_impact_overrides: Field<Box<models::ValueWrapperActivityPlanServiceGoalImpactOverrides>>,
    pub state: Field<Open<enums::UpdateActivityPlanRequestState>>,
    pub transition_time_minutes: Field<i64>,
    pub r#type: Field<Open<enums::UpdateActivityPlanRequestType>>,
}

#[model]
pub struct UserSearchRule {
    #[field(required)]
    pub parts: Field<Vec<models::UserSearchRulePart>>,
}

#[model]
pub struct UserSearchRulePart {
    #[field(required, unique_items)]
    pub ids: Field<Vec<String>>,
    #[field(required)]
    pub operation: Field<Open<enums::UserSearchRulePartOperation>>,
    #[field(required)]
    pub selector: Field<Open<enums::UserSearchRulePartSelector>>,
}

#[model]
pub struct ValueWrapperActivityPlanServiceGoalImpactOverrides {
    pub value: Field<Box<models::ActivityPlanServiceGoalImpactOverrides>>,
}

#[model]
pub struct ValueWrapperGroupSettings {
    pub value: Field<Box<models::GroupSettings>>,
}

#[model]
pub struct ValueWrapperUserSearchRule {
    pub value: Field<Box<models::UserSearchRule>>,
}
