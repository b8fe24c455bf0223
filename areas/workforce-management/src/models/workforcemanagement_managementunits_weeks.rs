// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AddShiftTradeRequest {
    #[field(format = "interval")]
    pub acceptable_intervals: Field<Vec<String>>,
    pub expiration: Field<Timestamp>,
    #[field(required)]
    pub initiating_shift_id: Field<String>,
    pub receiving_user_id: Field<String>,
    #[field(required)]
    pub schedule_id: Field<String>,
}

#[model]
pub struct BulkShiftTradeStateUpdateRequest {
    #[field(required)]
    pub entities: Field<Vec<models::BulkUpdateShiftTradeStateRequestItem>>,
}

#[model]
pub struct BulkUpdateShiftTradeStateResponse {
    pub operation_id: Field<String>,
    pub result: Field<Box<models::BulkUpdateShiftTradeStateResult>>,
    pub status: Field<Open<enums::BulkUpdateShiftTradeStateResponseStatus>>,
}

#[model]
pub struct HeadcountForecast {
    #[field(required)]
    pub required: Field<Vec<models::HeadcountInterval>>,
    #[field(required)]
    pub required_without_shrinkage: Field<Vec<models::HeadcountInterval>>,
}

#[model]
pub struct HeadcountInterval {
    #[field(required)]
    pub interval: Field<Timestamp>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct ListWrapperInterval {
    #[field(format = "interval")]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct MatchShiftTradeRequest {
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub receiving_schedule_id: Field<String>,
    pub receiving_shift_id: Field<String>,
}

#[model]
pub struct MatchShiftTradeResponse {
    pub admin_review_violations: Field<Vec<models::ShiftTradeMatchViolation>>,
    pub trade: Field<Box<models::ShiftTradeResponse>>,
    #[field(unique_items)]
    pub unevaluated_rules: Field<Vec<Open<enums::MatchShiftTradeResponseUnevaluatedRules>>>,
    pub violations: Field<Vec<models::ShiftTradeMatchViolation>>,
}

#[model]
pub struct PatchShiftTradeRequest {
    pub acceptable_intervals: Field<Box<models::ListWrapperInterval>>,
    pub expiration: Field<Box<models::ValueWrapperDate>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub receiving_user_id: Field<Box<models::ValueWrapperString>>,
}

#[model]
pub struct ScheduleGenerationWarning {
    #[field(unique_items)]
    pub no_need_days: Field<Vec<Open<enums::ScheduleGenerationWarningNoNeedDays>>>,
    pub shifts_too_close_together: Field<bool>,
    pub unable_to_meet_max_days: Field<bool>,
    pub unable_to_meet_max_paid_for_the_week: Field<bool>,
    pub unable_to_meet_min_paid_for_the_week: Field<bool>,
    #[field(unique_items)]
    pub unable_to_schedule_required_days:
        Field<Vec<Open<enums::ScheduleGenerationWarningUnableToScheduleRequiredDays>>>,
    pub user_id: Field<String>,
    pub user_not_licensed: Field<bool>,
}

#[model]
pub struct SearchShiftTradeResponse {
    pub matching_receiving_shift_ids: Field<Vec<String>>,
    pub preview: Field<Box<models::ShiftTradePreviewResponse>>,
    pub trade: Field<Box<models::ShiftTradeResponse>>,
}

#[model]
pub struct SearchShiftTradesRequest {
    #[field(required)]
    pub receiving_schedule_id: Field<String>,
    #[field(unique_items)]
    pub receiving_shift_ids: Field<Vec<String>>,
}

#[model]
pub struct SearchShiftTradesResponse {
    pub download_url: Field<String>,
    pub trades: Field<Vec<models::SearchShiftTradeResponse>>,
}

#[model]
pub struct ShortTermForecastReference {
    #[field(required)]
    pub id: Field<String>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub week_date: Field<String>,
}

#[model]
pub struct ValueWrapperDate {
    pub value: Field<Timestamp>,
}

#[model]
pub struct WeekSchedule {
    #[field(required)]
    pub id: Field<String>,
    pub agent_schedules_version: Field<i64>,
    pub description: Field<String>,
    pub generation_results: Field<Box<models::WeekScheduleGenerationResult>>,
    pub headcount_forecast: Field<Box<models::HeadcountForecast>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub short_term_forecast: Field<Box<models::ShortTermForecastReference>>,
    pub user_schedules: Field<Map<models::UserSchedule>>,
    pub week_date: Field<String>,
}

#[model]
pub struct WeekScheduleGenerationResult {
    pub agent_warning_count: Field<i64>,
    pub agent_warnings: Field<Vec<models::ScheduleGenerationWarning>>,
    pub failed: Field<bool>,
    pub run_id: Field<String>,
}

#[model]
pub struct WeekScheduleListItemResponse {
    #[field(required)]
    pub id: Field<String>,
    pub description: Field<String>,
    pub generation_results: Field<Box<models::WeekScheduleGenerationResult>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub short_term_forecast: Field<Box<models::ShortTermForecastReference>>,
    pub week_date: Field<String>,
}

#[model]
pub struct WeekScheduleListResponse {
    pub entities: Field<Vec<models::WeekScheduleListItemResponse>>,
}

#[model]
pub struct WeekScheduleResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::WeekSchedule>>,
}

#[model]
pub struct WeekShiftTradeListResponse {
    pub download_url: Field<String>,
    pub entities: Field<Vec<models::WeekShiftTradeResponse>>,
}

#[model]
pub struct WeekShiftTradeResponse {
    pub match_review: Field<Box<models::ShiftTradeMatchReviewResponse>>,
    pub trade: Field<Box<models::ShiftTradeResponse>>,
}
