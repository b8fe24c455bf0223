// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AddShiftTradeJobRequest {
    pub acceptable_intervals: Field<Vec<models::RequiredDateRange>>,
    pub expiration_date: Field<Timestamp>,
    #[field(required)]
    pub initiating_shift: Field<Box<models::InitiatingShiftRequestItem>>,
    pub target: Field<Box<models::ShiftTradeTargetRequestItem>>,
}

#[model]
pub struct InitiatingShiftRequestItem {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub schedule: Field<Box<models::BuScheduleReference>>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct ListWrapperRequiredDateRange {
    pub values: Field<Vec<models::RequiredDateRange>>,
}

#[model]
pub struct MatchShiftTradeJobRequest {
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub receiving_schedule: Field<Box<models::ReceivingScheduleLookup>>,
    pub receiving_shift_id: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct QueryAgentShiftTradeListJobRequest {
    #[field(required, format = "date", unique_items)]
    pub week_dates: Field<Vec<String>>,
}

#[model]
pub struct ShiftTradeAddTradeJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub add_trade_result: Field<Box<models::ShiftTradeResponseItem>>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeAddTradeJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeAddTradeJobResponseType>>,
}

#[model]
pub struct ShiftTradeMatchTradeJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    pub match_trade_result: Field<Box<models::EvaluatedShiftTradeResponseItem>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeMatchTradeJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeMatchTradeJobResponseType>>,
}

#[model]
pub struct ShiftTradeQueryAgentTradesJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    pub query_agent_trades_result: Field<Box<models::ShiftTradeListJobResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeQueryAgentTradesJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeQueryAgentTradesJobResponseType>>,
}

#[model]
pub struct ShiftTradeTargetRequestItem {
    pub user_id: Field<String>,
}

#[model]
pub struct ShiftTradeUpdateTradeJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeUpdateTradeJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeUpdateTradeJobResponseType>>,
    pub update_trade_result: Field<Box<models::ShiftTradeResponseItem>>,
}

#[model]
pub struct ShiftTradeUpdateTradeStateJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ShiftTradeUpdateTradeStateJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ShiftTradeUpdateTradeStateJobResponseType>>,
    pub update_trade_state_result: Field<Box<models::BulkUpdateShiftTradeStateResultItem>>,
}

#[model]
pub struct UpdateShiftTradeJobRequest {
    pub acceptable_intervals: Field<Box<models::ListWrapperRequiredDateRange>>,
    pub expiration_date: Field<Box<models::ValueWrapperDate>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub target: Field<Box<models::ValueWrapperShiftTradeTargetRequestItem>>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct UpdateShiftTradeStateJobRequest {
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub state: Field<Open<enums::UpdateShiftTradeStateJobRequestState>>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct ValueWrapperShiftTradeTargetRequestItem {
    pub value: Field<Box<models::ShiftTradeTargetRequestItem>>,
}
