// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BulkUpdateShiftTradeListJobRequest {
    #[field(required)]
    pub entities: Field<Vec<models::BulkUpdateShiftTradeStateRequestItem>>,
    #[field(required, unique_items)]
    pub management_unit_ids: Field<Vec<String>>,
    #[field(required, format = "date", unique_items)]
    pub week_dates: Field<Vec<String>>,
}

#[model]
pub struct BulkUpdateShiftTradeStateRequestItem {
    pub id: Field<String>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub state: Field<Open<enums::BulkUpdateShiftTradeStateRequestItemState>>,
}

#[model]
pub struct BulkUpdateShiftTradeStateResult {
    pub entities: Field<Vec<models::BulkUpdateShiftTradeStateResultItem>>,
}

#[model]
pub struct BulkUpdateShiftTradeStateResultItem {
    #[field(read_only)]
    pub id: Field<String>,
    pub failure_reason: Field<Open<enums::BulkUpdateShiftTradeStateResultItemFailureReason>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub reviewed_by: Field<Box<models::UserReference>>,
    pub reviewed_date: Field<Timestamp>,
    pub state: Field<Open<enums::BulkUpdateShiftTradeStateResultItemState>>,
}

#[model]
pub struct EvaluateShiftTradeListJobRequest {
    #[field(required, unique_items)]
    pub management_unit_ids: Field<Vec<String>>,
    #[field(required, format = "date", unique_items)]
    pub week_dates: Field<Vec<String>>,
}

#[model]
pub struct EvaluateShiftTradeListJobResponseItem {
    pub entities: Field<Vec<models::EvaluatedShiftTradeResponseItem>>,
}

#[model]
pub struct EvaluatedShiftTradeResponseItem {
    pub match_review: Field<Box<models::ShiftTradeMatchReviewResponse>>,
    #[field(required)]
    pub trade: Field<Box<models::ShiftTradeResponseItem>>,
}

#[model]
pub struct QueryShiftTradeListJobRequest {
    #[field(required, unique_items)]
    pub management_unit_ids: Field<Vec<String>>,
    #[field(required, unique_items)]
    pub user_ids: Field<Vec<String>>,
    #[field(required, format = "date", unique_items)]
    pub week_dates: Field<Vec<String>>,
}

#[model]
pub struct QueryWeekSummaryListJobRequest {
    #[field(required, unique_items)]
    pub management_unit_ids: Field<Vec<String>>,
    #[field(required, format = "date", unique_items)]
    pub week_dates: Field<Vec<String>>,
}

#[model]
pub struct QueryWeekSummaryListJobResponseItem {
    #[field(required)]
    pub weeks: Field<Vec<models::ShiftTradeWeekSummaryResponseItem>>,
}

#[model]
pub struct ReceivingScheduleLookup {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct ScheduleReferenceWithBusinessUnit {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct SearchUnmatchedShiftTradeListJobRequest {
    #[field(required, unique_items)]
    pub management_unit_ids: Field<Vec<String>>,
    #[field(required)]
    pub receiving_schedule: Field<Box<models::ReceivingScheduleLookup>>,
    #[field(unique_items)]
    pub receiving_shift_ids: Field<Vec<String>>,
    #[field(required, format = "date", unique_items)]
    pub week_dates: Field<Vec<String>>,
}

#[model]
pub struct SearchUnmatchedShiftTradeListJobResponseItem {
    #[field(required)]
    pub trades: Field<Vec<models::SearchUnmatchedShiftTradeResponseItem>>,
}

#[model]
pub struct SearchUnmatchedShiftTradeResponseItem {
    #[field(required)]
    pub receiving_shift_matches: Field<Vec<models::ShiftTradeMatchResponseItem>>,
    #[field(required)]
    pub trade: Field<Box<models::ShiftTradeResponseItem>>,
}

#[model]
pub struct ShiftTradeActivityPreviewResponse {
    pub activity_code_id: Field<String>,
    pub counts_as_paid_time: Field<bool>,
    pub external_activity_id: Field<String>,
    pub external_activity_type: Field<Open<enums::ShiftTradeActivityPreviewResponseExternalActivityType>>,
    pub length_minutes: Field<i64>,
    pub payable_minutes: Field<i64>,
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct ShiftTradeBulkUpdateTradeStateBuJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub bulk_update_trade_states_result: Field<Box<models::BulkUpdateShiftTradeStateResult>>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeBulkUpdateTradeStateBuJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeBulkUpdateTradeStateBuJobResponseType>>,
}

#[model]
pub struct ShiftTradeEvaluateTradesBuJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    pub evaluate_trades_result: Field<Box<models::EvaluateShiftTradeListJobResponseItem>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeEvaluateTradesBuJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeEvaluateTradesBuJobResponseType>>,
}

#[model]
pub struct ShiftTradeInitiatingSideResponseItem {
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub schedule: Field<Box<models::ScheduleReferenceWithBusinessUnit>>,
    #[field(required)]
    pub shift: Field<Box<models::ShiftTradeShiftResponseItem>>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct ShiftTradeListJobResponse {
    pub entities: Field<Vec<models::ShiftTradeResponseItem>>,
}

#[model]
pub struct ShiftTradeMatchResponseItem {
    #[field(required)]
    pub preview: Field<Box<models::ShiftTradePreviewResponse>>,
    #[field(required, unique_items)]
    pub shift_ids: Field<Vec<String>>,
}

#[model]
pub struct ShiftTradeMatchReviewResponse {
    pub admin_review_violations: Field<Vec<models::ShiftTradeMatchViolation>>,
    pub initiating_user: Field<Box<models::ShiftTradeMatchReviewUserResponse>>,
    pub receiving_user: Field<Box<models::ShiftTradeMatchReviewUserResponse>>,
    #[field(unique_items)]
    pub unevaluated_rules: Field<Vec<Open<enums::ShiftTradeMatchReviewResponseUnevaluatedRules>>>,
    pub violations: Field<Vec<models::ShiftTradeMatchViolation>>,
}

#[model]
pub struct ShiftTradeMatchReviewUserResponse {
    pub post_trade_new_shift: Field<Box<models::ShiftTradePreviewResponse>>,
    pub post_trade_schedule_paid_minutes: Field<i64>,
    pub pre_trade_schedule_paid_minutes: Field<i64>,
    pub weekly_maximum_paid_minutes: Field<i64>,
    pub weekly_minimum_paid_minutes: Field<i64>,
}

#[model]
pub struct ShiftTradeMatchViolation {
    pub params: Field<Map<String>>,
    pub r#type: Field<Open<enums::ShiftTradeMatchViolationType>>,
}

#[model]
pub struct ShiftTradePreviewResponse {
    pub activities: Field<Vec<models::ShiftTradeActivityPreviewResponse>>,
}

#[model]
pub struct ShiftTradeQueryTradesBuJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    pub query_trades_result: Field<Box<models::ShiftTradeListJobResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeQueryTradesBuJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeQueryTradesBuJobResponseType>>,
}

#[model]
pub struct ShiftTradeQueryWeekSummariesBuJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    pub query_week_summaries_result: Field<Box<models::QueryWeekSummaryListJobResponseItem>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeQueryWeekSummariesBuJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeQueryWeekSummariesBuJobResponseType>>,
}

#[model]
pub struct ShiftTradeReceivingSideResponseItem {
    pub shift: Field<Box<models::ShiftTradeShiftResponseItem>>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct ShiftTradeResponseItem {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub acceptable_intervals: Field<Vec<models::RequiredDateRange>>,
    pub expiration_date: Field<Timestamp>,
    #[field(required)]
    pub initiating: Field<Box<models::ShiftTradeInitiatingSideResponseItem>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub one_sided: Field<bool>,
    pub receiving: Field<Box<models::ShiftTradeReceivingSideResponseItem>>,
    pub reviewed_by: Field<Box<models::UserReference>>,
    pub reviewed_date: Field<Timestamp>,
    #[field(required)]
    pub state: Field<Open<enums::ShiftTradeResponseItemState>>,
    pub target: Field<Box<models::ShiftTradeTargetResponseItem>>,
}

#[model]
pub struct ShiftTradeSearchUnmatchedTradesBuJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    pub search_unmatched_trades_result: Field<Box<models::SearchUnmatchedShiftTradeListJobResponseItem>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeSearchUnmatchedTradesBuJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeSearchUnmatchedTradesBuJobResponseType>>,
}

#[model]
pub struct ShiftTradeShiftResponseItem {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct ShiftTradeTargetResponseItem {
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct ShiftTradeWeekSummaryResponseItem {
    #[field(required)]
    pub cross_week_receiving_matched_count: Field<i64>,
    #[field(required)]
    pub initiating_matched_count: Field<i64>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}
