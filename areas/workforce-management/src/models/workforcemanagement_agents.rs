// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AddAdherenceExplanationAdminRequest {
    #[field(required)]
    pub length_minutes: Field<i64>,
    pub notes: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    pub status: Field<Open<enums::AddAdherenceExplanationAdminRequestStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AddAdherenceExplanationAdminRequestType>>,
}

#[model]
pub struct AgentAddOpportunityEnrollment {
    #[field(required)]
    pub opportunity_id: Field<String>,
}

#[model]
pub struct AgentAdherenceDayMetrics {
    #[field(required)]
    pub actual_length_seconds: Field<i64>,
    pub adherence_percentage: Field<Decimal>,
    #[field(required)]
    pub adherence_schedule_seconds: Field<i64>,
    pub conformance_actual_seconds: Field<i64>,
    pub conformance_percentage: Field<Decimal>,
    pub conformance_schedule_seconds: Field<i64>,
    #[field(required)]
    pub day_start_offset_seconds: Field<i64>,
    #[field(required)]
    pub exception_count: Field<i64>,
    #[field(required)]
    pub exception_duration_seconds: Field<i64>,
    #[field(required)]
    pub impact_seconds: Field<i64>,
    #[field(required)]
    pub schedule_length_seconds: Field<i64>,
}

#[model]
pub struct AgentAdherenceScheduledActivity {
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub end_offset_seconds: Field<i64>,
    #[field(required)]
    pub start_offset_seconds: Field<i64>,
}

#[model]
pub struct AgentBulkAddOpportunityEnrollment {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub opportunity_id: Field<String>,
}

#[model]
pub struct AgentBulkAddOpportunityEnrollmentResult {
    #[field(required)]
    pub enrollment: Field<Box<models::AgentBulkAddOpportunityEnrollment>>,
    pub error: Field<Box<models::BulkOpportunitiesError>>,
    #[field(required)]
    pub status: Field<Open<enums::AgentBulkAddOpportunityEnrollmentResultStatus>>,
}

#[model]
pub struct AgentBulkAddOpportunityEnrollmentsRequest {
    #[field(required)]
    pub enrollments: Field<Vec<models::AgentAddOpportunityEnrollment>>,
}

#[model]
pub struct AgentBulkAddOpportunityEnrollmentsResponse {
    #[field(required)]
    pub error_count: Field<i64>,
    #[field(required)]
    pub results: Field<Vec<models::AgentBulkAddOpportunityEnrollmentResult>>,
}

#[model]
pub struct AgentBulkStatusUpdateOpportunityEnrollmentsRequest {
    #[field(required)]
    pub enrollment_ids: Field<Vec<String>>,
    #[field(required)]
    pub status: Field<Open<enums::AgentBulkStatusUpdateOpportunityEnrollmentsRequestStatus>>,
}

#[model]
pub struct AgentBulkStatusUpdateOpportunityEnrollmentsResponse {
    #[field(required)]
    pub error_count: Field<i64>,
    #[field(required)]
    pub results: Field<Vec<models::BulkOpportunitiesEnrollmentResult>>,
}

#[model]
pub struct AgentBusinessUnitOpportunities {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub opportunities: Field<Vec<models::AgentQueryOpportunityResult>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentIntegrationAssociationRequest {
    #[field(required)]
    pub agent_external_id: Field<String>,
    #[field(required)]
    pub integration_id: Field<String>,
    #[field(required)]
    pub locked: Field<bool>,
}

#[model]
pub struct AgentIntegrationAssociationResponse {
    #[field(required)]
    pub agent_external_id: Field<String>,
    #[field(required)]
    pub integration: Field<Box<models::WfmIntegrationReference>>,
    #[field(required)]
    pub locked: Field<bool>,
}

#[model]
pub struct AgentIntegrationsRequest {
    #[field(required)]
    pub associated_integrations: Field<Vec<models::AgentIntegrationAssociationRequest>>,
    pub selected_integration_id: Field<String>,
}

#[model]
pub struct AgentIntegrationsResponse {
    #[field(required)]
    pub agent: Field<Box<models::UserReference>>,
    #[field(required)]
    pub associated_integrations: Field<Vec<models::AgentIntegrationAssociationResponse>>,
    pub selected_integration: Field<Box<models::WfmIntegrationReference>>,
    pub user_selected: Field<bool>,
}

#[model]
pub struct AgentManagementUnitReference {
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct AgentOpportunityEnrollmentResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub denial_code: Field<Open<enums::AgentOpportunityEnrollmentResultDenialCode>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub review_note: Field<String>,
    pub schedule: Field<Box<models::BuScheduleReference>>,
    #[field(required)]
    pub status: Field<Open<enums::AgentOpportunityEnrollmentResultStatus>>,
    pub system_message_code: Field<Open<enums::AgentOpportunityEnrollmentResultSystemMessageCode>>,
}

#[model]
pub struct AgentPossibleWorkShiftsRequest {
    #[field(required)]
    pub week_count: Field<i64>,
    #[field(required, format = "date")]
    pub week_start_date: Field<String>,
}

#[model]
pub struct AgentPossibleWorkShiftsResponse {
    pub pattern: Field<Vec<i64>>,
    pub scheduler_interval_length_minutes: Field<i64>,
    pub time_zone: Field<String>,
    #[field(format = "date")]
    pub week_start_date: Field<String>,
    pub weekly_possible_work_shifts: Field<Vec<models::PossibleWorkShiftsForWeek>>,
}

#[model]
pub struct AgentQueryAdherenceExplanationsResponse {
    pub download_url: Field<String>,
    pub job: Field<Box<models::AdherenceExplanationJobReference>>,
    pub result: Field<Box<models::AdherenceExplanationListingAgentQueryResponse>>,
}

#[model]
pub struct AgentQueryOpportunities {
    #[field(required)]
    pub business_units: Field<Vec<models::AgentBusinessUnitOpportunities>>,
    pub next_start_date: Field<Timestamp>,
}

#[model]
pub struct AgentQueryOpportunitiesResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::AgentQueryOpportunities>>,
}

#[model]
pub struct AgentQueryOpportunityResult {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub capacity: Field<i64>,
    #[field(required)]
    pub deadline_date: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    pub enrollment: Field<Box<models::AgentOpportunityEnrollmentResult>>,
    #[field(required)]
    pub enrollment_counts: Field<Box<models::PendingAndApprovedOpportunityEnrollmentCounts>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub status: Field<Open<enums::AgentQueryOpportunityResultStatus>>,
}

#[model]
pub struct AgentsIntegrationsListing {
    pub entities: Field<Vec<models::AgentIntegrationsResponse>>,
}

#[model]
pub struct BuScheduleReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct BulkOpportunitiesEnrollmentResult {
    #[field(required)]
    pub enrollment: Field<Box<models::OpportunityEnrollment>>,
    pub error: Field<Box<models::BulkOpportunitiesError>>,
    #[field(required)]
    pub status: Field<Open<enums::BulkOpportunitiesEnrollmentResultStatus>>,
}

#[model]
pub struct BulkOpportunitiesError {
    #[field(required)]
    pub error_code: Field<Open<enums::BulkOpportunitiesErrorErrorCode>>,
}

#[model]
pub struct DailyPossibleShift {
    pub day_of_week: Field<Open<enums::DailyPossibleShiftDayOfWeek>>,
    pub earliest_shift_start_minutes_from_midnight: Field<i64>,
    pub interval_schedule_probabilities: Field<Vec<i64>>,
    pub maximum_paid_time_minutes: Field<i64>,
    pub minimum_paid_time_minutes: Field<i64>,
    pub required: Field<bool>,
}

#[model]
pub struct MoveAgentResponse {
    pub result: Field<Open<enums::MoveAgentResponseResult>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct MoveAgentsRequest {
    pub destination_management_unit_id: Field<String>,
    #[field(required, unique_items)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct MoveAgentsResponse {
    pub destination_management_unit: Field<Box<models::ManagementUnitReference>>,
    pub requesting_user: Field<Box<models::UserReference>>,
    pub results: Field<Vec<models::MoveAgentResponse>>,
}

#[model]
pub struct OpportunityEnrollment {
    #[field(read_only)]
    pub id: Field<String>,
}

#[model]
pub struct PendingAndApprovedOpportunityEnrollmentCounts {
    #[field(required)]
    pub approved: Field<i64>,
    #[field(required)]
    pub pending: Field<i64>,
}

#[model]
pub struct PossibleWorkShiftsForWeek {
    pub id: Field<i64>,
    pub daily_possible_shifts: Field<Vec<models::DailyPossibleShift>>,
}

#[model]
pub struct QueryAgentUnavailableTimesRequest {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct QueryAgentsIntegrationsRequest {
    #[field(required, unique_items)]
    pub agent_ids: Field<Vec<String>>,
}

#[model]
pub struct QueryOpportunitiesRequest {
    #[field(required)]
    pub range: Field<Box<models::RequiredDateRange>>,
}

#[model]
pub struct RequiredDateRange {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct SecondaryPresenceLookupItem {
    pub lookup_id: Field<String>,
    pub secondary_presence: Field<Box<models::SecondaryPresence>>,
}

#[model]
pub struct UnavailableTime {
    #[field(read_only)]
    pub id: Field<String>,
    pub notes: Field<String>,
    #[field(required)]
    pub time_span: Field<Box<models::WfmTimeSpan>>,
}

#[model]
pub struct UnavailableTimeListing {
    pub entities: Field<Vec<models::UnavailableTime>>,
}

#[model]
pub struct UpdateAdherenceExplanationStatusRequest {
    pub status: Field<Open<enums::UpdateAdherenceExplanationStatusRequestStatus>>,
}

#[model]
pub struct WfmAgentHistoricalAdherenceJobReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::WfmAgentHistoricalAdherenceJobReferenceStatus>>,
}

#[model]
pub struct WfmAgentHistoricalAdherenceResponse {
    pub download_urls: Field<Vec<String>>,
    #[field(required)]
    pub job: Field<Box<models::WfmAgentHistoricalAdherenceJobReference>>,
    pub result: Field<Box<models::WfmAgentHistoricalAdherenceResult>>,
}

#[model]
pub struct WfmAgentHistoricalAdherenceResult {
    pub actuals: Field<Vec<models::HistoricalAdherenceActuals>>,
    pub adherence_percentage: Field<Decimal>,
    #[field(required)]
    pub calculations_completed_date: Field<Timestamp>,
    pub conformance_percentage: Field<Decimal>,
    #[field(required)]
    pub day_metrics: Field<Vec<models::AgentAdherenceDayMetrics>>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    pub exception_info: Field<Vec<models::HistoricalAdherenceExceptionInfo>>,
    #[field(required)]
    pub impact: Field<Open<enums::WfmAgentHistoricalAdherenceResultImpact>>,
    pub scheduled_activities: Field<Vec<models::AgentAdherenceScheduledActivity>>,
    #[field(required)]
    pub secondary_presence_lookup_items: Field<Vec<models::SecondaryPresenceLookupItem>>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub target_adherence_percentage: Field<Decimal>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct WfmHistoricalAdherenceQueryForAgent {
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    pub time_zone: Field<String>,
}

#[model]
pub struct WfmIntegrationReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WfmTimeSpan {
    #[field(required)]
    pub length_minutes: Field<i64>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct WfmVersionedEntityMetadata {
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub version: Field<i64>,
}
