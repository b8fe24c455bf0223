// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BuAgentScheduleRescheduleResponse {
    pub full_day_time_off_markers: Field<Vec<models::BuFullDayTimeOffMarker>>,
    pub shifts: Field<Vec<models::BuAgentScheduleShift>>,
    pub user: Field<Box<models::UserReference>>,
    pub work_plan: Field<Box<models::WorkPlanReference>>,
    pub work_plans_per_week: Field<Vec<models::WorkPlanReference>>,
}

#[model]
pub struct BuHeadcountForecastBuPlanningGroupHeadcountForecastResult {
    pub entities: Field<Vec<models::BuPlanningGroupHeadcountForecastResult>>,
    pub reference_start_date: Field<Timestamp>,
}

#[model]
pub struct BuPlanningGroupHeadcountForecastResult {
    pub planning_group: Field<Box<models::PlanningGroupReference>>,
    pub required_per_interval: Field<Vec<Decimal>>,
    pub required_without_shrinkage_per_interval: Field<Vec<Decimal>>,
}

#[model]
pub struct BuRescheduleAgentScheduleResult {
    pub download_result: Field<Box<models::MuRescheduleResultWrapper>>,
    pub download_url: Field<String>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
}

#[model]
pub struct BuRescheduleResult {
    pub agent_schedules: Field<Vec<models::BuRescheduleAgentScheduleResult>>,
    pub generation_results: Field<Box<models::ScheduleGenerationResult>>,
    pub generation_results_download_url: Field<String>,
    pub headcount_forecast: Field<Box<models::BuHeadcountForecastBuPlanningGroupHeadcountForecastResult>>,
    pub headcount_forecast_download_url: Field<String>,
}

#[model]
pub struct BuScheduleRun {
    #[field(required)]
    pub id: Field<String>,
    pub intraday_rescheduling: Field<bool>,
    pub message_count: Field<i64>,
    pub message_severity_counts: Field<Vec<models::SchedulerMessageSeverityCount>>,
    pub percent_complete: Field<Decimal>,
    pub rescheduling_options: Field<Box<models::ReschedulingOptionsRunResponse>>,
    pub rescheduling_result_expiration: Field<Timestamp>,
    pub schedule: Field<Box<models::BuScheduleReference>>,
    pub schedule_description: Field<String>,
    pub scheduler_run_id: Field<String>,
    pub scheduling_canceled_by: Field<Box<models::UserReference>>,
    pub scheduling_completed_time: Field<Timestamp>,
    pub scheduling_start_time: Field<Timestamp>,
    pub scheduling_started_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::BuScheduleRunState>>,
    #[field(format = "date")]
    pub target_week: Field<String>,
    pub week_count: Field<i64>,
}

#[model]
pub struct BuScheduleRunListing {
    pub entities: Field<Vec<models::BuScheduleRun>>,
}

#[model]
pub struct MuRescheduleResultWrapper {
    pub agent_schedules: Field<Vec<models::BuAgentScheduleRescheduleResponse>>,
}

#[model]
pub struct PatchBuReschedulingOptionsManagementUnitRequest {
    pub applied: Field<bool>,
    #[field(required)]
    pub management_unit_id: Field<String>,
}

#[model]
pub struct PatchBuReschedulingOptionsRequest {
    pub management_units: Field<Vec<models::PatchBuReschedulingOptionsManagementUnitRequest>>,
}

#[model]
pub struct PatchBuScheduleRunRequest {
    pub rescheduling_options: Field<Box<models::PatchBuReschedulingOptionsRequest>>,
}

#[model]
pub struct ReschedulingManagementUnitResponse {
    pub applied: Field<bool>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
}

#[model]
pub struct ReschedulingOptionsRunResponse {
    #[field(unique_items)]
    pub activity_code_ids: Field<Vec<String>>,
    pub agent_count: Field<i64>,
    pub do_not_change_daily_paid_time: Field<bool>,
    pub do_not_change_manually_edited_shifts: Field<bool>,
    pub do_not_change_shift_start_times: Field<bool>,
    pub do_not_change_weekly_paid_time: Field<bool>,
    pub end_date: Field<Timestamp>,
    pub existing_schedule: Field<Box<models::BuScheduleReference>>,
    pub management_units: Field<Vec<models::ReschedulingManagementUnitResponse>>,
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct ScheduleGenerationMessage {
    pub arguments: Field<Vec<models::SchedulerMessageArgument>>,
    pub r#type: Field<Open<enums::ScheduleGenerationMessageType>>,
}

#[model]
pub struct ScheduleGenerationResult {
    pub failed: Field<bool>,
    pub message_count: Field<i64>,
    pub message_severities: Field<Vec<models::SchedulerMessageTypeSeverity>>,
    pub messages: Field<Vec<models::ScheduleGenerationMessage>>,
    pub run_id: Field<String>,
}

#[model]
pub struct SchedulerMessageArgument {
    pub r#type: Field<Open<enums::SchedulerMessageArgumentType>>,
    pub value: Field<String>,
}

#[model]
pub struct SchedulerMessageSeverityCount {
    pub count: Field<i64>,
    pub severity: Field<Open<enums::SchedulerMessageSeverityCountSeverity>>,
}
