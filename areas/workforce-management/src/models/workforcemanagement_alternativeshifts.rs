// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdminBulkUpdateAlternativeShiftTradeState {
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub state: Field<Open<enums::AdminBulkUpdateAlternativeShiftTradeStateState>>,
    #[field(required)]
    pub trade_id: Field<String>,
}

#[model]
pub struct AdminBulkUpdateAlternativeShiftTradeStateRequest {
    pub entities: Field<Vec<models::AdminBulkUpdateAlternativeShiftTradeState>>,
    #[field(required)]
    pub management_unit_id: Field<String>,
}

#[model]
pub struct AgentUpdateAlternativeShiftTradeRequest {
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub state: Field<Open<enums::AgentUpdateAlternativeShiftTradeRequestState>>,
}

#[model]
pub struct AlternativeShiftAgentScheduledShift {
    #[field(required)]
    pub activities: Field<Vec<models::BuAgentScheduleActivity>>,
    #[field(required)]
    pub day_index: Field<i64>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    #[field(required)]
    pub reference_key: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct AlternativeShiftAsyncResponse {
    #[field(required)]
    pub job: Field<Box<models::AlternativeShiftJobReference>>,
}

#[model]
pub struct AlternativeShiftBuSettingsResponse {
    #[field(required)]
    pub enabled_granularities: Field<Vec<Open<enums::AlternativeShiftBuSettingsResponseEnabledGranularities>>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub min_minutes_before_start_time: Field<i64>,
    #[field(required)]
    pub retained_activity_categories:
        Field<Vec<Open<enums::AlternativeShiftBuSettingsResponseRetainedActivityCategories>>>,
}

#[model]
pub struct AlternativeShiftBulkUpdateTradesResponseTemplate {
    pub entities: Field<Vec<models::AlternativeShiftTradeBulkUpdateTemplateItem>>,
}

#[model]
pub struct AlternativeShiftJobReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::AlternativeShiftJobReferenceStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AlternativeShiftJobReferenceType>>,
}

#[model]
pub struct AlternativeShiftJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub bulk_update_trades_results: Field<Box<models::AlternativeShiftBulkUpdateTradesResponseTemplate>>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::AlternativeShiftJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AlternativeShiftJobResponseType>>,
    pub view_offers_results: Field<Box<models::AlternativeShiftOffersViewResponseTemplate>>,
    pub view_trades_results: Field<Box<models::AlternativeShiftTradesViewResponseTemplate>>,
}

#[model]
pub struct AlternativeShiftOffersRequest {
    #[field(required, format = "date")]
    pub query_week_date: Field<String>,
    #[field(required)]
    pub schedule: Field<Box<models::AlternativeShiftScheduleLookup>>,
}

#[model]
pub struct AlternativeShiftOffersViewResponseTemplate {
    #[field(required)]
    pub agent_id: Field<String>,
    #[field(required)]
    pub alternative_days: Field<Vec<models::AlternativeShiftAgentScheduledShift>>,
    #[field(required)]
    pub business_unit_id: Field<String>,
    #[field(required)]
    pub job_id: Field<String>,
    #[field(required)]
    pub management_unit_id: Field<String>,
    #[field(required, format = "date")]
    pub offer_week_date: Field<String>,
    #[field(required)]
    pub schedule: Field<Box<models::AlternativeShiftScheduleLookup>>,
    #[field(required)]
    pub shifts: Field<Vec<models::AlternativeShiftAgentScheduledShift>>,
}

#[model]
pub struct AlternativeShiftScheduleLookup {
    #[field(required)]
    pub id: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct AlternativeShiftSearchOffersRequest {
    #[field(format = "interval")]
    pub acceptable_intervals: Field<Vec<String>>,
    #[field(required)]
    pub initiating_shift: Field<Box<models::InitiatingAlternativeShift>>,
    #[field(required, format = "date")]
    pub query_week_date: Field<String>,
    #[field(required)]
    pub schedule: Field<Box<models::AlternativeShiftScheduleLookup>>,
}

#[model]
pub struct AlternativeShiftTradeBulkUpdateTemplateItem {
    pub admin_date_reviewed: Field<Timestamp>,
    pub admin_reviewed_by: Field<Box<models::UserReference>>,
    pub failure_reason: Field<Open<enums::AlternativeShiftTradeBulkUpdateTemplateItemFailureReason>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub state: Field<Open<enums::AlternativeShiftTradeBulkUpdateTemplateItemState>>,
    #[field(required)]
    pub trade_id: Field<String>,
}

#[model]
pub struct AlternativeShiftTradeListing {
    pub entities: Field<Vec<models::AlternativeShiftTradeResponse>>,
}

#[model]
pub struct AlternativeShiftTradeResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub admin_date_reviewed: Field<Timestamp>,
    pub admin_reviewed_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub existing_shifts: Field<Vec<models::AlternativeShiftAgentScheduledShift>>,
    pub expiration_date: Field<Timestamp>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub offered_shifts: Field<Vec<models::AlternativeShiftAgentScheduledShift>>,
    pub processing_status: Field<Open<enums::AlternativeShiftTradeResponseProcessingStatus>>,
    #[field(required)]
    pub schedule: Field<Box<models::AlternativeShiftScheduleLookup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub shift_offer_job_id: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::AlternativeShiftTradeResponseState>>,
    pub system_date_reviewed: Field<Timestamp>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
    #[field(required)]
    pub violations: Field<Vec<Open<enums::AlternativeShiftTradeResponseViolations>>>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct AlternativeShiftTradesViewResponseTemplate {
    pub entities: Field<Vec<models::AlternativeShiftTradeResponse>>,
}

#[model]
pub struct CreateAlternativeShiftTradeRequest {
    #[field(required)]
    pub alternative_shift_trade_granularity:
        Field<Open<enums::CreateAlternativeShiftTradeRequestAlternativeShiftTradeGranularity>>,
    pub drop_shift_reference_keys: Field<Vec<String>>,
    pub expiration_date: Field<Timestamp>,
    #[field(required)]
    pub job_id: Field<String>,
    pub pickup_shift_reference_keys: Field<Vec<String>>,
}

#[model]
pub struct InitiatingAlternativeShift {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct ListAlternativeShiftTradesResponse {
    pub job: Field<Box<models::AlternativeShiftJobResponse>>,
    pub result: Field<Box<models::AlternativeShiftTradeListing>>,
}
