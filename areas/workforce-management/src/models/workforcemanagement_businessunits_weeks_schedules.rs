// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentQueueTimeRequest {
    #[field(required)]
    pub agent_id: Field<String>,
    pub on_queue_activity_code_ids: Field<Vec<String>>,
    #[field(required)]
    pub on_queue_length_minutes_per_interval: Field<Vec<i64>>,
    #[field(required)]
    pub start_offset_minutes: Field<Vec<i64>>,
}

#[model]
pub struct BuAgentScheduleHistoryChange {
    pub deletes: Field<Box<models::BuAgentScheduleHistoryDeletedChange>>,
    pub full_day_time_off_markers: Field<Vec<models::BuFullDayTimeOffMarker>>,
    pub metadata: Field<Box<models::BuAgentScheduleHistoryChangeMetadata>>,
    pub shifts: Field<Vec<models::BuAgentScheduleShift>>,
}

#[model]
pub struct BuAgentScheduleHistoryChangeMetadata {
    pub date_modified: Field<Timestamp>,
    pub modified_by: Field<Box<models::UserReference>>,
}

#[model]
pub struct BuAgentScheduleHistoryDeletedChange {
    pub agent_schedule: Field<bool>,
    #[field(format = "date", unique_items)]
    pub full_day_time_off_marker_dates: Field<Vec<String>>,
    #[field(unique_items)]
    pub shift_ids: Field<Vec<String>>,
}

#[model]
pub struct BuAgentScheduleHistoryDroppedChange {
    pub deletes: Field<Box<models::BuAgentScheduleHistoryDeletedChange>>,
    #[field(format = "date", unique_items)]
    pub full_day_time_off_marker_dates: Field<Vec<String>>,
    pub metadata: Field<Box<models::BuAgentScheduleHistoryChangeMetadata>>,
    #[field(unique_items)]
    pub shift_ids: Field<Vec<String>>,
}

#[model]
pub struct BuAgentScheduleHistoryResponse {
    pub base_published_schedule: Field<Box<models::BuAgentScheduleHistoryChange>>,
    pub changes: Field<Vec<models::BuAgentScheduleHistoryChange>>,
    pub dropped_changes: Field<Vec<models::BuAgentScheduleHistoryDroppedChange>>,
    pub prior_published_schedules: Field<Vec<models::BuScheduleReference>>,
}

#[model]
pub struct BuAgentScheduleQueryResponse {
    pub full_day_time_off_markers: Field<Vec<models::BuFullDayTimeOffMarker>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub shifts: Field<Vec<models::BuAgentScheduleShift>>,
    pub user: Field<Box<models::UserReference>>,
    pub work_plan: Field<Box<models::WorkPlanReference>>,
    pub work_plans_per_week: Field<Vec<models::WorkPlanReference>>,
}

#[model]
pub struct BuAgentScheduleShiftRequest {
    pub id: Field<String>,
    pub activities: Field<Vec<models::BuAgentScheduleActivity>>,
    #[field(read_only)]
    pub length_minutes: Field<i64>,
    pub manually_edited: Field<bool>,
    #[field(read_only)]
    pub schedule: Field<Box<models::BuScheduleReference>>,
    #[field(read_only)]
    pub start_date: Field<Timestamp>,
    pub work_plan_id: Field<Box<models::ValueWrapperString>>,
    pub work_plan_shift_id: Field<Box<models::ValueWrapperString>>,
}

#[model]
pub struct BuAgentSchedulesQueryResponse {
    pub agent_schedules: Field<Vec<models::BuAgentScheduleQueryResponse>>,
    pub business_unit_time_zone: Field<String>,
}

#[model]
pub struct BuAsyncAgentSchedulesQueryResponse {
    pub download_url: Field<String>,
    pub operation_id: Field<String>,
    pub progress: Field<i64>,
    pub result: Field<Box<models::BuAgentSchedulesQueryResponse>>,
    pub status: Field<Open<enums::BuAsyncAgentSchedulesQueryResponseStatus>>,
}

#[model]
pub struct BuAsyncScheduleResponse {
    pub operation_id: Field<String>,
    pub result: Field<Box<models::BuScheduleMetadata>>,
    pub status: Field<Open<enums::BuAsyncScheduleResponseStatus>>,
}

#[model]
pub struct BuAsyncScheduleRunResponse {
    pub operation_id: Field<String>,
    pub result: Field<Box<models::BuScheduleRun>>,
    pub status: Field<Open<enums::BuAsyncScheduleRunResponseStatus>>,
}

#[model]
pub struct BuCopyScheduleRequest {
    #[field(required)]
    pub description: Field<String>,
    pub include_forecast: Field<bool>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct BuCreateBlankScheduleRequest {
    #[field(required)]
    pub description: Field<String>,
    pub short_term_forecast: Field<Box<models::BuShortTermForecastReference>>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct BuGenerateScheduleRequest {
    #[field(required)]
    pub description: Field<String>,
    pub options: Field<Box<models::SchedulingOptionsRequest>>,
    pub short_term_forecast: Field<Box<models::BuShortTermForecastReference>>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct BuHeadcountForecastBuPlanningGroupHeadcountForecastUploadSchema {
    pub entities: Field<Vec<models::BuPlanningGroupHeadcountForecastUploadSchema>>,
    pub reference_start_date: Field<Timestamp>,
}

#[model]
pub struct BuHeadcountForecastResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::BuHeadcountForecastBuPlanningGroupHeadcountForecastResult>>,
}

#[model]
pub struct BuImportAgentScheduleUploadSchema {
    pub full_day_time_off_markers: Field<Vec<models::BuFullDayTimeOffMarker>>,
    pub shifts: Field<Vec<models::BuAgentScheduleShiftRequest>>,
    #[field(required)]
    pub user_id: Field<String>,
    pub work_plan_id: Field<Box<models::ValueWrapperString>>,
    pub work_plan_ids_per_week: Field<Box<models::ListWrapperString>>,
}

#[model]
pub struct BuManagementUnitScheduleSummary {
    pub agent_count: Field<i64>,
    #[field(unique_items)]
    pub agents: Field<Vec<models::UserReference>>,
    pub end_date: Field<Timestamp>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct BuPlanningGroupHeadcountForecastUploadSchema {
    #[field(required)]
    pub planning_group_id: Field<String>,
    pub required_per_interval: Field<Vec<Decimal>>,
    pub required_without_shrinkage_per_interval: Field<Vec<Decimal>>,
}

#[model]
pub struct BuQueryAgentSchedulesRequest {
    #[field(required)]
    pub management_unit_id: Field<String>,
    #[field(unique_items)]
    pub team_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct BuRescheduleRequest {
    pub activity_code_ids: Field<Vec<String>>,
    pub activity_smoothing_type: Field<Open<enums::BuRescheduleRequestActivitySmoothingType>>,
    pub agent_ids: Field<Vec<String>>,
    #[field(required)]
    pub do_not_change_daily_paid_time: Field<bool>,
    #[field(required)]
    pub do_not_change_manually_edited_shifts: Field<bool>,
    #[field(required)]
    pub do_not_change_shift_start_times: Field<bool>,
    #[field(required)]
    pub do_not_change_weekly_paid_time: Field<bool>,
    pub end_date: Field<Timestamp>,
    pub induce_schedule_variability: Field<bool>,
    #[field(required)]
    pub management_unit_ids: Field<Vec<String>>,
    pub start_date: Field<Timestamp>,
    pub use_unavailable_times_snapshot: Field<bool>,
}

#[model]
pub struct BuScheduleListItem {
    pub id: Field<String>,
    pub description: Field<String>,
    pub generation_results: Field<Box<models::ScheduleGenerationResultSummary>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub short_term_forecast: Field<Box<models::BuShortTermForecastReference>>,
    pub week_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct BuScheduleListing {
    pub entities: Field<Vec<models::BuScheduleListItem>>,
}

#[model]
pub struct BuScheduleMetadata {
    pub id: Field<String>,
    pub description: Field<String>,
    pub generation_results: Field<Box<models::ScheduleGenerationResultSummary>>,
    pub management_units: Field<Vec<models::BuManagementUnitScheduleSummary>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub short_term_forecast: Field<Box<models::BuShortTermForecastReference>>,
    pub week_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct BuUpdateAgentScheduleShift {
    pub id: Field<String>,
    pub activities: Field<Vec<models::BuAgentScheduleActivity>>,
    pub delete: Field<bool>,
    #[field(read_only)]
    pub length_minutes: Field<i64>,
    pub manually_edited: Field<bool>,
    #[field(read_only)]
    pub schedule: Field<Box<models::BuScheduleReference>>,
    #[field(read_only)]
    pub start_date: Field<Timestamp>,
    pub work_plan_id: Field<Box<models::ValueWrapperString>>,
    pub work_plan_shift_id: Field<Box<models::ValueWrapperString>>,
}

#[model]
pub struct BuUpdateAgentScheduleUploadSchema {
    pub delete: Field<bool>,
    pub full_day_time_off_markers: Field<Vec<models::BuFullDayTimeOffMarker>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub shifts: Field<Vec<models::BuUpdateAgentScheduleShift>>,
    #[field(required)]
    pub user_id: Field<String>,
    pub work_plan_id: Field<Box<models::ValueWrapperString>>,
    pub work_plan_ids_per_week: Field<Box<models::ListWrapperString>>,
}

#[model]
pub struct ImportScheduleUploadResponse {
    pub headers: Field<Map<String>>,
    pub upload_body_schema: Field<Box<models::ImportScheduleUploadSchema>>,
    pub upload_key: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct ImportScheduleUploadSchema {
    pub agent_schedules: Field<Vec<models::BuImportAgentScheduleUploadSchema>>,
    #[field(required)]
    pub description: Field<String>,
    pub headcount_forecast: Field<Box<models::BuHeadcountForecastBuPlanningGroupHeadcountForecastUploadSchema>>,
    pub published: Field<bool>,
    pub short_term_forecast: Field<Box<models::BuShortTermForecastReference>>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct MuAgentQueueTimeRequest {
    #[field(required)]
    pub agent_on_queue_times: Field<Vec<models::AgentQueueTimeRequest>>,
    #[field(required)]
    pub management_unit_id: Field<String>,
}

#[model]
pub struct PerformancePredictionOutputs {
    #[field(required)]
    pub calculation_interval_length_minutes: Field<i64>,
    #[field(required)]
    pub calculation_start_date: Field<Timestamp>,
    #[field(required)]
    pub planning_group_results: Field<Vec<models::PlanningGroupOutputs>>,
}

#[model]
pub struct PerformancePredictionRecalculationResponse {
    pub download_result: Field<Box<models::PerformancePredictionOutputs>>,
    pub download_url: Field<String>,
    #[field(required)]
    pub operation_id: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::PerformancePredictionRecalculationResponseState>>,
}

#[model]
pub struct PerformancePredictionRecalculationUploadResponse {
    pub headers: Field<Map<String>>,
    pub upload_body_schema: Field<Box<models::PerformancePredictionUploadSchema>>,
    pub upload_key: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct PerformancePredictionResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_result: Field<Box<models::PerformancePredictionOutputs>>,
    pub download_url: Field<String>,
    #[field(required)]
    pub schedule_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::PerformancePredictionResponseState>>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct PerformancePredictionUploadSchema {
    #[field(required)]
    pub calculation_start_date: Field<Timestamp>,
    #[field(required)]
    pub on_queue_times: Field<Vec<models::MuAgentQueueTimeRequest>>,
}

#[model]
pub struct PlanningGroupOutputs {
    #[field(required)]
    pub abandon_rate_per_interval: Field<Vec<Decimal>>,
    #[field(required)]
    pub average_speed_of_answer_seconds_per_interval: Field<Vec<Decimal>>,
    #[field(required)]
    pub occupancy_per_interval: Field<Vec<Decimal>>,
    #[field(required)]
    pub planning_group_id: Field<String>,
    #[field(required)]
    pub service_level_per_interval: Field<Vec<Decimal>>,
}

#[model]
pub struct ProcessScheduleUpdateUploadRequest {
    #[field(unique_items)]
    pub management_unit_ids_for_added_team_users: Field<Vec<String>>,
    #[field(unique_items)]
    pub team_ids: Field<Vec<String>>,
    #[field(required)]
    pub upload_key: Field<String>,
}

#[model]
pub struct ScheduleGenerationResultSummary {
    pub failed: Field<bool>,
    pub message_count: Field<i64>,
    pub message_severity_counts: Field<Vec<models::SchedulerMessageSeverityCount>>,
    pub run_id: Field<String>,
}

#[model]
pub struct ScheduleUploadProcessingResponse {
    pub operation_id: Field<String>,
    pub result: Field<Box<models::BuScheduleMetadata>>,
    pub status: Field<Open<enums::ScheduleUploadProcessingResponseStatus>>,
}

#[model]
pub struct SchedulingNoForecastOptionsRequest {
    pub shift_length: Field<Open<enums::SchedulingNoForecastOptionsRequestShiftLength>>,
    pub shift_start: Field<Open<enums::SchedulingNoForecastOptionsRequestShiftStart>>,
}

#[model]
pub struct SchedulingOptionsRequest {
    pub activity_smoothing_type: Field<Open<enums::SchedulingOptionsRequestActivitySmoothingType>>,
    pub induce_schedule_variability: Field<bool>,
    pub no_forecast_options: Field<Box<models::SchedulingNoForecastOptionsRequest>>,
}

#[model]
pub struct UpdateScheduleUploadResponse {
    pub headers: Field<Map<String>>,
    pub upload_body_schema: Field<Box<models::UpdateScheduleUploadSchema>>,
    pub upload_key: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct UpdateScheduleUploadSchema {
    pub agent_schedules: Field<Vec<models::BuUpdateAgentScheduleUploadSchema>>,
    pub description: Field<String>,
    pub headcount_forecast: Field<Box<models::BuHeadcountForecastBuPlanningGroupHeadcountForecastUploadSchema>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub published: Field<bool>,
    pub short_term_forecast: Field<Box<models::BuShortTermForecastReference>>,
}
