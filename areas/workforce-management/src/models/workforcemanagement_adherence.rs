// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActivityCodeSummary {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub secondary_presences: Field<Vec<models::SecondaryPresence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AddAdherenceExplanationAgentRequest {
    #[field(required)]
    pub length_minutes: Field<i64>,
    pub notes: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub r#type: Field<Open<enums::AddAdherenceExplanationAgentRequestType>>,
}

#[model]
pub struct AdherenceExplanationAsyncResponse {
    pub job: Field<Box<models::AdherenceExplanationJobReference>>,
}

#[model]
pub struct AdherenceExplanationJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub adherence_explanation: Field<Box<models::AdherenceExplanationResponse>>,
    pub agent_query_response_template: Field<Box<models::AdherenceExplanationListingAgentQueryResponse>>,
    pub bu_query_response_template: Field<Box<models::AdherenceExplanationListingBuQueryResponse>>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::AdherenceExplanationJobStatus>>,
    pub r#type: Field<Open<enums::AdherenceExplanationJobType>>,
}

#[model]
pub struct AdherenceExplanationJobReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::AdherenceExplanationJobReferenceStatus>>,
    pub r#type: Field<Open<enums::AdherenceExplanationJobReferenceType>>,
}

#[model]
pub struct AdherenceExplanationListing {
    pub entities: Field<Vec<models::AdherenceExplanationResponse>>,
}

#[model]
pub struct AdherenceExplanationListingAgentQueryResponse {
    pub entities: Field<Vec<models::AdherenceExplanationResponse>>,
}

#[model]
pub struct AdherenceExplanationListingBuQueryResponse {
    pub entities: Field<Vec<models::AdherenceExplanationResponse>>,
}

#[model]
pub struct AdherenceExplanationResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub agent: Field<Box<models::UserReference>>,
    #[field(required)]
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    pub notes: Field<String>,
    pub reviewed_by: Field<Box<models::UserReference>>,
    pub reviewed_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub status: Field<Open<enums::AdherenceExplanationResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AdherenceExplanationResponseType>>,
}

#[model]
pub struct AgentQueryAdherenceExplanationsRequest {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct BusinessUnitReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct HistoricalAdherenceActuals {
    pub actual_activity_category: Field<Open<enums::HistoricalAdherenceActualsActualActivityCategory>>,
    pub actual_secondary_presence_lookup_id: Field<String>,
    pub end_offset_seconds: Field<i64>,
    pub start_offset_seconds: Field<i64>,
}

#[model]
pub struct HistoricalAdherenceDayMetrics {
    pub actual_length_secs: Field<i64>,
    pub adherence_percentage: Field<Decimal>,
    pub adherence_schedule_secs: Field<i64>,
    pub conformance_actual_secs: Field<i64>,
    pub conformance_percentage: Field<Decimal>,
    pub conformance_schedule_secs: Field<i64>,
    pub day_start_offset_secs: Field<i64>,
    pub exception_count: Field<i64>,
    pub exception_duration_secs: Field<i64>,
    pub impact_seconds: Field<i64>,
    pub schedule_length_secs: Field<i64>,
}

#[model]
pub struct HistoricalAdherenceExceptionInfo {
    pub actual_activity_category: Field<Open<enums::HistoricalAdherenceExceptionInfoActualActivityCategory>>,
    pub actual_activity_code_id: Field<String>,
    pub end_offset_seconds: Field<i64>,
    pub impact: Field<Open<enums::HistoricalAdherenceExceptionInfoImpact>>,
    pub routing_status: Field<Open<enums::HistoricalAdherenceExceptionInfoRoutingStatus>>,
    pub scheduled_activity_category: Field<Open<enums::HistoricalAdherenceExceptionInfoScheduledActivityCategory>>,
    pub scheduled_activity_code_id: Field<String>,
    #[field(unique_items)]
    pub scheduled_secondary_presence_lookup_ids: Field<Vec<String>>,
    pub secondary_presence_lookup_id: Field<String>,
    pub start_offset_seconds: Field<i64>,
    pub system_presence: Field<Open<enums::HistoricalAdherenceExceptionInfoSystemPresence>>,
}

#[model]
pub struct HistoricalAdherenceQueryResult {
    pub actuals: Field<Vec<models::HistoricalAdherenceActuals>>,
    pub actuals_end_date: Field<Timestamp>,
    pub adherence_percentage: Field<Decimal>,
    pub conformance_percentage: Field<Decimal>,
    pub day_metrics: Field<Vec<models::HistoricalAdherenceDayMetrics>>,
    pub end_date: Field<Timestamp>,
    pub exception_info: Field<Vec<models::HistoricalAdherenceExceptionInfo>>,
    pub impact: Field<Open<enums::HistoricalAdherenceQueryResultImpact>>,
    pub management_unit_id: Field<String>,
    pub start_date: Field<Timestamp>,
    pub user_id: Field<String>,
}

#[model]
pub struct ManagementUnitReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct QueryAdherenceExplanationsResponse {
    pub download_url: Field<String>,
    pub job: Field<Box<models::AdherenceExplanationJobReference>>,
    pub result: Field<Box<models::AdherenceExplanationListing>>,
}

#[model]
pub struct RealTimeAdherenceExplanation {
    #[field(read_only)]
    pub id: Field<String>,
    pub length_minutes: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_date: Field<Timestamp>,
    pub status: Field<Open<enums::RealTimeAdherenceExplanationStatus>>,
}

#[model]
pub struct SecondaryPresence {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TeamReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UserNextActivityReminder {
    #[field(read_only)]
    pub activity_category: Field<Open<enums::UserNextActivityReminderActivityCategory>>,
    #[field(read_only)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct UserScheduleAdherence {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub active_queues: Field<Vec<models::QueueReference>>,
    #[field(read_only)]
    pub active_queues_modified_time: Field<Timestamp>,
    #[field(read_only)]
    pub actual_activity_category: Field<Open<enums::UserScheduleAdherenceActualActivityCategory>>,
    #[field(read_only)]
    pub adherence_explanation: Field<Box<models::RealTimeAdherenceExplanation>>,
    #[field(read_only)]
    pub adherence_state: Field<Open<enums::UserScheduleAdherenceAdherenceState>>,
    #[field(read_only)]
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(read_only)]
    pub impact: Field<Open<enums::UserScheduleAdherenceImpact>>,
    #[field(read_only)]
    pub is_out_of_office: Field<bool>,
    #[field(read_only)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(read_only)]
    pub next_activity_reminders: Field<Vec<models::UserNextActivityReminder>>,
    #[field(read_only)]
    pub organization_secondary_presence_id: Field<String>,
    #[field(read_only)]
    pub presence_update_time: Field<Timestamp>,
    #[field(read_only)]
    pub removed_from_management_unit: Field<bool>,
    #[field(read_only)]
    pub routing_status: Field<Open<enums::UserScheduleAdherenceRoutingStatus>>,
    #[field(read_only)]
    pub scheduled_activity_category: Field<Open<enums::UserScheduleAdherenceScheduledActivityCategory>>,
    #[field(read_only)]
    pub scheduled_activity_code: Field<Box<models::ActivityCodeSummary>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub suppress_on_time_reminder: Field<bool>,
    #[field(read_only)]
    pub system_presence: Field<Open<enums::UserScheduleAdherenceSystemPresence>>,
    #[field(read_only)]
    pub team: Field<Box<models::TeamReference>>,
    #[field(read_only)]
    pub time_of_adherence_change: Field<Timestamp>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct WfmHistoricalAdherenceBulkItem {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    pub include_actuals: Field<bool>,
    pub include_exceptions: Field<bool>,
    #[field(required)]
    pub management_unit_id: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(unique_items)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct WfmHistoricalAdherenceBulkJobReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::WfmHistoricalAdherenceBulkJobReferenceStatus>>,
}

#[model]
pub struct WfmHistoricalAdherenceBulkQuery {
    #[field(required)]
    pub items: Field<Vec<models::WfmHistoricalAdherenceBulkItem>>,
    #[field(required)]
    pub time_zone: Field<String>,
}

#[model]
pub struct WfmHistoricalAdherenceBulkResponse {
    pub download_result: Field<Box<models::WfmHistoricalAdherenceBulkResult>>,
    pub download_urls: Field<Vec<String>>,
    pub job: Field<Box<models::WfmHistoricalAdherenceBulkJobReference>>,
}

#[model]
pub struct WfmHistoricalAdherenceBulkResult {
    pub end_date: Field<Timestamp>,
    pub lookup_id_to_secondary_presence_id: Field<Map<String>>,
    pub management_unit_id: Field<String>,
    pub start_date: Field<Timestamp>,
    pub user_results: Field<Vec<models::WfmHistoricalAdherenceBulkUserResult>>,
}

#[model]
pub struct WfmHistoricalAdherenceBulkUserDayMetrics {
    pub actual_length_seconds: Field<i64>,
    pub adherence_percentage: Field<Decimal>,
    pub adherence_schedule_seconds: Field<i64>,
    pub conformance_actual_seconds: Field<i64>,
    pub conformance_percentage: Field<Decimal>,
    pub conformance_schedule_seconds: Field<i64>,
    pub day_start_offset_seconds: Field<i64>,
    pub exception_count: Field<i64>,
    pub exception_duration_seconds: Field<i64>,
    pub impact_seconds: Field<i64>,
    pub schedule_length_seconds: Field<i64>,
}

#[model]
pub struct WfmHistoricalAdherenceBulkUserResult {
    pub actuals: Field<Vec<models::HistoricalAdherenceActuals>>,
    pub adherence_percentage: Field<Decimal>,
    pub conformance_percentage: Field<Decimal>,
    pub day_metrics: Field<Vec<models::WfmHistoricalAdherenceBulkUserDayMetrics>>,
    pub exception_info: Field<Vec<models::HistoricalAdherenceExceptionInfo>>,
    pub impact: Field<Open<enums::WfmHistoricalAdherenceBulkUserResultImpact>>,
    pub user_id: Field<String>,
}

#[model]
pub struct WfmHistoricalAdherenceResponse {
    pub id: Field<String>,
    pub download_result: Field<Box<models::WfmHistoricalAdherenceResultWrapper>>,
    pub download_url: Field<String>,
    pub download_urls: Field<Vec<String>>,
    pub query_state: Field<Open<enums::WfmHistoricalAdherenceResponseQueryState>>,
}

#[model]
pub struct WfmHistoricalAdherenceResultWrapper {
    pub data: Field<Vec<models::HistoricalAdherenceQueryResult>>,
    pub entity_id: Field<String>,
    pub lookup_id_to_secondary_presence_id: Field<Map<String>>,
}
