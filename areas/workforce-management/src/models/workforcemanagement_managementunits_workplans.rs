// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ConstraintConflictMessage {
    pub conflicted_constraint_messages: Field<Vec<models::WorkPlanConstraintMessage>>,
    pub message: Field<Box<models::WorkPlanConstraintConflictMessage>>,
}

#[model]
pub struct CopyWorkPlan {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct CreateWorkPlan {
    #[field(required)]
    pub name: Field<String>,
    pub agents: Field<Vec<models::UserReference>>,
    pub constrain_maximum_consecutive_working_days: Field<bool>,
    pub constrain_maximum_consecutive_working_weekends: Field<bool>,
    pub constrain_maximum_working_weekends_per_planning_period: Field<bool>,
    pub constrain_minimum_time_between_shifts: Field<bool>,
    pub constrain_paid_time_granularity: Field<bool>,
    pub constrain_weekly_paid_time: Field<bool>,
    pub enabled: Field<bool>,
    pub flexible_weekly_paid_time: Field<bool>,
    pub maximum_consecutive_working_days: Field<i64>,
    pub maximum_consecutive_working_weekends: Field<i64>,
    pub maximum_days: Field<i64>,
    pub maximum_days_off_per_planning_period: Field<i64>,
    pub maximum_paid_minutes_per_planning_period: Field<i64>,
    pub maximum_working_weekends_per_planning_period: Field<i64>,
    pub minimum_consecutive_non_working_minutes_per_week: Field<i64>,
    pub minimum_days_off_per_planning_period: Field<i64>,
    pub minimum_paid_minutes_per_planning_period: Field<i64>,
    pub minimum_shift_start_distance_minutes: Field<i64>,
    pub minimum_time_between_shifts_minutes: Field<i64>,
    pub minimum_working_days_per_week: Field<i64>,
    pub optional_days: Field<Box<models::SetWrapperDayOfWeek>>,
    pub paid_time_granularity_minutes: Field<i64>,
    pub shift_start_variance_period: Field<Open<enums::CreateWorkPlanShiftStartVariancePeriod>>,
    pub shift_start_variance_type: Field<Open<enums::CreateWorkPlanShiftStartVarianceType>>,
    pub shift_start_variances: Field<Box<models::ListWrapperShiftStartVariance>>,
    pub shifts: Field<Vec<models::CreateWorkPlanShift>>,
    pub weekly_exact_paid_minutes: Field<i64>,
    pub weekly_maximum_paid_minutes: Field<i64>,
    pub weekly_minimum_paid_minutes: Field<i64>,
}

#[model]
pub struct CreateWorkPlanActivity {
    pub activity_code_id: Field<String>,
    pub counts_as_contiguous_work_time: Field<bool>,
    pub counts_as_paid_time: Field<bool>,
    pub description: Field<String>,
    pub earliest_start_time_minutes: Field<i64>,
    pub exact_start_time_minutes: Field<i64>,
    pub flexible_start_time: Field<bool>,
    pub latest_start_time_minutes: Field<i64>,
    pub length_minutes: Field<i64>,
    pub maximum_length_from_shift_end_minutes: Field<i64>,
    pub minimum_length_from_shift_end_minutes: Field<i64>,
    pub minimum_length_from_shift_start_minutes: Field<i64>,
    pub start_time_increment_minutes: Field<i64>,
    pub start_time_is_relative_to_shift_start: Field<bool>,
}

#[model]
pub struct CreateWorkPlanShift {
    #[field(required)]
    pub name: Field<String>,
    pub activities: Field<Vec<models::CreateWorkPlanActivity>>,
    pub constrain_contiguous_work_time: Field<bool>,
    pub constrain_day_off: Field<bool>,
    pub constrain_earliest_stop_time: Field<bool>,
    pub constrain_latest_stop_time: Field<bool>,
    pub constrain_stop_time: Field<bool>,
    pub day_off_rule: Field<Open<enums::CreateWorkPlanShiftDayOffRule>>,
    pub days: Field<Box<models::SetWrapperDayOfWeek>>,
    pub earliest_start_time_minutes_from_midnight: Field<i64>,
    pub earliest_stop_time_minutes_from_midnight: Field<i64>,
    pub exact_paid_time_minutes: Field<i64>,
    pub exact_start_time_minutes_from_midnight: Field<i64>,
    pub flexible_paid_time: Field<bool>,
    pub flexible_start_time: Field<bool>,
    pub latest_start_time_minutes_from_midnight: Field<i64>,
    pub latest_stop_time_minutes_from_midnight: Field<i64>,
    pub maximum_contiguous_work_time_minutes: Field<i64>,
    pub maximum_paid_time_minutes: Field<i64>,
    pub minimum_contiguous_work_time_minutes: Field<i64>,
    pub minimum_paid_time_minutes: Field<i64>,
    pub planning_period_constraints: Field<Box<models::PlanningPeriodShiftConstraints>>,
    pub start_increment_minutes: Field<i64>,
}

#[model]
pub struct DeletableUserReference {
    pub id: Field<String>,
    pub delete: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ListWrapperShiftStartVariance {
    pub values: Field<Vec<models::ShiftStartVariance>>,
}

#[model]
pub struct PlanningPeriodShiftConstraints {
    pub enabled: Field<bool>,
    pub maximum_count: Field<i64>,
    pub minimum_count: Field<i64>,
}

#[model]
pub struct SetWrapperDayOfWeek {
    #[field(unique_items)]
    pub values: Field<Vec<Open<enums::SetWrapperDayOfWeekValues>>>,
}

#[model]
pub struct ShiftStartVariance {
    #[field(required, unique_items)]
    pub applicable_days: Field<Vec<Open<enums::ShiftStartVarianceApplicableDays>>>,
    #[field(required)]
    pub max_shift_start_variance_minutes: Field<i64>,
}

#[model]
pub struct ValidateWorkPlanMessages {
    pub constraint_conflict_message: Field<Box<models::ConstraintConflictMessage>>,
    pub violation_messages: Field<Vec<models::WorkPlanConfigurationViolationMessage>>,
}

#[model]
pub struct ValidateWorkPlanResponse {
    pub messages: Field<Box<models::ValidateWorkPlanMessages>>,
    pub valid: Field<bool>,
    pub work_plan: Field<Box<models::WorkPlanReference>>,
}

#[model]
pub struct WorkPlan {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent_count: Field<i64>,
    pub agents: Field<Vec<models::DeletableUserReference>>,
    pub constrain_maximum_consecutive_working_days: Field<bool>,
    pub constrain_maximum_consecutive_working_weekends: Field<bool>,
    pub constrain_maximum_working_weekends_per_planning_period: Field<bool>,
    pub constrain_minimum_time_between_shifts: Field<bool>,
    pub constrain_paid_time_granularity: Field<bool>,
    pub constrain_weekly_paid_time: Field<bool>,
    pub enabled: Field<bool>,
    pub flexible_weekly_paid_time: Field<bool>,
    pub maximum_consecutive_working_days: Field<i64>,
    pub maximum_consecutive_working_weekends: Field<i64>,
    pub maximum_days: Field<i64>,
    pub maximum_days_off_per_planning_period: Field<i64>,
    pub maximum_paid_minutes_per_planning_period: Field<i64>,
    pub maximum_working_weekends_per_planning_period: Field<i64>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub minimum_consecutive_non_working_minutes_per_week: Field<i64>,
    pub minimum_days_off_per_planning_period: Field<i64>,
    pub minimum_paid_minutes_per_planning_period: Field<i64>,
    pub minimum_shift_start_distance_minutes: Field<i64>,
    pub minimum_time_between_shifts_minutes: Field<i64>,
    pub minimum_working_days_per_week: Field<i64>,
    pub optional_days: Field<Box<models::SetWrapperDayOfWeek>>,
    pub paid_time_granularity_minutes: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub shift_start_variance_period: Field<Open<enums::WorkPlanShiftStartVariancePeriod>>,
    pub shift_start_variance_type: Field<Open<enums::WorkPlanShiftStartVarianceType>>,
    pub shift_start_variances: Field<Box<models::ListWrapperShiftStartVariance>>,
    pub shifts: Field<Vec<models::WorkPlanShift>>,
    #[field(read_only)]
    pub valid: Field<bool>,
    pub weekly_exact_paid_minutes: Field<i64>,
    pub weekly_maximum_paid_minutes: Field<i64>,
    pub weekly_minimum_paid_minutes: Field<i64>,
}

#[model]
pub struct WorkPlanActivity {
    pub id: Field<String>,
    pub activity_code_id: Field<String>,
    pub counts_as_contiguous_work_time: Field<bool>,
    pub counts_as_paid_time: Field<bool>,
    pub delete: Field<bool>,
    pub description: Field<String>,
    pub earliest_start_time_minutes: Field<i64>,
    pub exact_start_time_minutes: Field<i64>,
    pub flexible_start_time: Field<bool>,
    pub latest_start_time_minutes: Field<i64>,
    pub length_minutes: Field<i64>,
    pub maximum_length_from_shift_end_minutes: Field<i64>,
    pub minimum_length_from_shift_end_minutes: Field<i64>,
    pub minimum_length_from_shift_start_minutes: Field<i64>,
    pub start_time_increment_minutes: Field<i64>,
    pub start_time_is_relative_to_shift_start: Field<bool>,
    pub validation_id: Field<String>,
}

#[model]
pub struct WorkPlanConfigurationViolationMessage {
    pub arguments: Field<Vec<models::WorkPlanValidationMessageArgument>>,
    pub severity: Field<Open<enums::WorkPlanConfigurationViolationMessageSeverity>>,
    pub r#type: Field<Open<enums::WorkPlanConfigurationViolationMessageType>>,
}

#[model]
pub struct WorkPlanConstraintConflictMessage {
    pub arguments: Field<Vec<models::WorkPlanValidationMessageArgument>>,
    pub r#type: Field<Open<enums::WorkPlanConstraintConflictMessageType>>,
}

#[model]
pub struct WorkPlanConstraintMessage {
    pub arguments: Field<Vec<models::WorkPlanValidationMessageArgument>>,
    pub r#type: Field<Open<enums::WorkPlanConstraintMessageType>>,
}

#[model]
pub struct WorkPlanListItemResponse {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent_count: Field<i64>,
    pub agents: Field<Vec<models::DeletableUserReference>>,
    pub constrain_maximum_consecutive_working_days: Field<bool>,
    pub constrain_maximum_consecutive_working_weekends: Field<bool>,
    pub constrain_maximum_working_weekends_per_planning_period: Field<bool>,
    pub constrain_minimum_time_between_shifts: Field<bool>,
    pub constrain_paid_time_granularity: Field<bool>,
    pub constrain_weekly_paid_time: Field<bool>,
    pub enabled: Field<bool>,
    pub flexible_weekly_paid_time: Field<bool>,
    pub maximum_consecutive_working_days: Field<i64>,
    pub maximum_consecutive_working_weekends: Field<i64>,
    pub maximum_days: Field<i64>,
    pub maximum_days_off_per_planning_period: Field<i64>,
    pub maximum_paid_minutes_per_planning_period: Field<i64>,
    pub maximum_working_weekends_per_planning_period: Field<i64>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub minimum_consecutive_non_working_minutes_per_week: Field<i64>,
    pub minimum_days_off_per_planning_period: Field<i64>,
    pub minimum_paid_minutes_per_planning_period: Field<i64>,
    pub minimum_shift_start_distance_minutes: Field<i64>,
    pub minimum_time_between_shifts_minutes: Field<i64>,
    pub minimum_working_days_per_week: Field<i64>,
    pub optional_days: Field<Box<models::SetWrapperDayOfWeek>>,
    pub paid_time_granularity_minutes: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub shift_start_variance_period: Field<Open<enums::WorkPlanListItemResponseShiftStartVariancePeriod>>,
    pub shift_start_variance_type: Field<Open<enums::WorkPlanListItemResponseShiftStartVarianceType>>,
    pub shift_start_variances: Field<Box<models::ListWrapperShiftStartVariance>>,
    pub shifts: Field<Vec<models::WorkPlanShift>>,
    #[field(read_only)]
    pub valid: Field<bool>,
    pub weekly_exact_paid_minutes: Field<i64>,
    pub weekly_maximum_paid_minutes: Field<i64>,
    pub weekly_minimum_paid_minutes: Field<i64>,
}

#[model]
pub struct WorkPlanListResponse {
    pub entities: Field<Vec<models::WorkPlanListItemResponse>>,
}

#[model]
pub struct WorkPlanShift {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub activities: Field<Vec<models::WorkPlanActivity>>,
    pub constrain_contiguous_work_time: Field<bool>,
    pub constrain_day_off: Field<bool>,
    pub constrain_earliest_stop_time: Field<bool>,
    pub constrain_latest_stop_time: Field<bool>,
    pub constrain_stop_time: Field<bool>,
    pub day_off_rule: Field<Open<enums::WorkPlanShiftDayOffRule>>,
    pub days: Field<Box<models::SetWrapperDayOfWeek>>,
    pub delete: Field<bool>,
    pub earliest_start_time_minutes_from_midnight: Field<i64>,
    pub earliest_stop_time_minutes_from_midnight: Field<i64>,
    pub exact_paid_time_minutes: Field<i64>,
    pub exact_start_time_minutes_from_midnight: Field<i64>,
    pub flexible_paid_time: Field<bool>,
    pub flexible_start_time: Field<bool>,
    pub latest_start_time_minutes_from_midnight: Field<i64>,
    pub latest_stop_time_minutes_from_midnight: Field<i64>,
    pub maximum_contiguous_work_time_minutes: Field<i64>,
    pub maximum_paid_time_minutes: Field<i64>,
    pub minimum_contiguous_work_time_minutes: Field<i64>,
    pub minimum_paid_time_minutes: Field<i64>,
    pub planning_period_constraints: Field<Box<models::PlanningPeriodShiftConstraints>>,
    pub start_increment_minutes: Field<i64>,
    pub validation_id: Field<String>,
}

#[model]
pub struct WorkPlanValidationMessageArgument {
    pub r#type: Field<Open<enums::WorkPlanValidationMessageArgumentType>>,
    pub value: Field<String>,
}

#[model]
pub struct WorkPlanValidationRequest {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent_count: Field<i64>,
    pub agents: Field<Vec<models::DeletableUserReference>>,
    pub constrain_maximum_consecutive_working_days: Field<bool>,
    pub constrain_maximum_consecutive_working_weekends: Field<bool>,
    pub constrain_maximum_working_weekends_per_planning_period: Field<bool>,
    pub constrain_minimum_time_between_shifts: Field<bool>,
    pub constrain_paid_time_granularity: Field<bool>,
    pub constrain_weekly_paid_time: Field<bool>,
    pub enabled: Field<bool>,
    pub flexible_weekly_paid_time: Field<bool>,
    pub maximum_consecutive_working_days: Field<i64>,
    pub maximum_consecutive_working_weekends: Field<i64>,
    pub maximum_days: Field<i64>,
    pub maximum_days_off_per_planning_period: Field<i64>,
    pub maximum_paid_minutes_per_planning_period: Field<i64>,
    pub maximum_working_weekends_per_planning_period: Field<i64>,
    pub minimum_consecutive_non_working_minutes_per_week: Field<i64>,
    pub minimum_days_off_per_planning_period: Field<i64>,
    pub minimum_paid_minutes_per_planning_period: Field<i64>,
    pub minimum_shift_start_distance_minutes: Field<i64>,
    pub minimum_time_between_shifts_minutes: Field<i64>,
    pub minimum_working_days_per_week: Field<i64>,
    pub optional_days: Field<Box<models::SetWrapperDayOfWeek>>,
    pub paid_time_granularity_minutes: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub shift_start_variance_period: Field<Open<enums::WorkPlanValidationRequestShiftStartVariancePeriod>>,
    pub shift_start_variance_type: Field<Open<enums::WorkPlanValidationRequestShiftStartVarianceType>>,
    pub shift_start_variances: Field<Box<models::ListWrapperShiftStartVariance>>,
    pub shifts: Field<Vec<models::WorkPlanShift>>,
    #[field(read_only)]
    pub valid: Field<bool>,
    pub weekly_exact_paid_minutes: Field<i64>,
    pub weekly_maximum_paid_minutes: Field<i64>,
    pub weekly_minimum_paid_minutes: Field<i64>,
}
