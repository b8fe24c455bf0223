// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AddOpportunityBody {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub approval_type: Field<Open<enums::AddOpportunityBodyApprovalType>>,
    #[field(required)]
    pub capacity: Field<i64>,
    #[field(required)]
    pub deadline_date: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    pub open_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct BulkAddOpportunitiesRequest {
    pub agent_ids: Field<Vec<String>>,
    #[field(required)]
    pub opportunities: Field<Vec<models::AddOpportunityBody>>,
}

#[model]
pub struct BulkAddOpportunitiesResponse {
    #[field(required)]
    pub opportunities: Field<Vec<models::OpportunityResult>>,
}

#[model]
pub struct BulkOpportunitiesExternalActivitiesRequest {
    #[field(required)]
    pub ids: Field<Vec<String>>,
}

#[model]
pub struct BulkOpportunitiesReferenceResult {
    pub error: Field<Box<models::BulkOpportunitiesError>>,
    #[field(required)]
    pub opportunity: Field<Box<models::OpportunityReference>>,
    #[field(required)]
    pub status: Field<Open<enums::BulkOpportunitiesReferenceResultStatus>>,
}

#[model]
pub struct BulkOpportunitiesRequest {
    #[field(required)]
    pub ids: Field<Vec<String>>,
}

#[model]
pub struct BulkOpportunitiesStatusUpdateRequest {
    #[field(required)]
    pub opportunity_ids: Field<Vec<String>>,
    #[field(required)]
    pub status: Field<Open<enums::BulkOpportunitiesStatusUpdateRequestStatus>>,
}

#[model]
pub struct BulkOpportunitiesStatusUpdateResponse {
    #[field(required)]
    pub error_count: Field<i64>,
    #[field(required)]
    pub results: Field<Vec<models::BulkOpportunitiesReferenceResult>>,
}

#[model]
pub struct BulkOpportunityEnrollmentsStatusUpdateRequest {
    #[field(required)]
    pub enrollment_ids: Field<Vec<String>>,
    pub review_note: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::BulkOpportunityEnrollmentsStatusUpdateRequestStatus>>,
}

#[model]
pub struct BulkPublishOpportunitiesResponse {
    #[field(required)]
    pub error_count: Field<i64>,
    #[field(required)]
    pub results: Field<Vec<models::BulkOpportunitiesReferenceResult>>,
}

#[model]
pub struct BulkRemoveOpportunitiesResponse {
    #[field(required)]
    pub error_count: Field<i64>,
    #[field(required)]
    pub results: Field<Vec<models::BulkRemoveOpportunitiesResult>>,
}

#[model]
pub struct BulkRemoveOpportunitiesResult {
    pub error: Field<Box<models::BulkOpportunitiesError>>,
    #[field(required)]
    pub opportunity_id: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::BulkRemoveOpportunitiesResultStatus>>,
}

#[model]
pub struct BulkUpdateOpportunityEnrollmentsStatusResponse {
    #[field(required)]
    pub error_count: Field<i64>,
    #[field(required)]
    pub results: Field<Vec<models::BulkOpportunitiesEnrollmentResult>>,
}

#[model]
pub struct OpportunitiesResultWithPagination {
    pub next_start_date: Field<Timestamp>,
    #[field(required)]
    pub opportunities: Field<Vec<models::OpportunityResult>>,
}

#[model]
pub struct OpportunityEnrollmentCounts {
    #[field(required)]
    pub approved: Field<i64>,
    #[field(required)]
    pub denied: Field<i64>,
    #[field(required)]
    pub pending: Field<i64>,
    #[field(required)]
    pub withdrawn: Field<i64>,
}

#[model]
pub struct OpportunityReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OpportunityResult {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub agent_count: Field<i64>,
    #[field(required)]
    pub approval_type: Field<Open<enums::OpportunityResultApprovalType>>,
    #[field(required)]
    pub capacity: Field<i64>,
    pub closed_date: Field<Timestamp>,
    #[field(required)]
    pub deadline_date: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub enrollment_counts: Field<Box<models::OpportunityEnrollmentCounts>>,
    #[field(required)]
    pub enrollment_processing_count: Field<i64>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub open_date: Field<Timestamp>,
    pub published_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub status: Field<Open<enums::OpportunityResultStatus>>,
    pub system_message_code: Field<Open<enums::OpportunityResultSystemMessageCode>>,
}

#[model]
pub struct OpportunityResultWithAgentIds {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub agent_count: Field<i64>,
    pub agent_ids: Field<Vec<String>>,
    #[field(required)]
    pub approval_type: Field<Open<enums::OpportunityResultWithAgentIdsApprovalType>>,
    #[field(required)]
    pub capacity: Field<i64>,
    pub closed_date: Field<Timestamp>,
    #[field(required)]
    pub deadline_date: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub enrollment_counts: Field<Box<models::OpportunityEnrollmentCounts>>,
    #[field(required)]
    pub enrollment_processing_count: Field<i64>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub open_date: Field<Timestamp>,
    pub published_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub status: Field<Open<enums::OpportunityResultWithAgentIdsStatus>>,
    pub system_message_code: Field<Open<enums::OpportunityResultWithAgentIdsSystemMessageCode>>,
}

#[model]
pub struct PatchOpportunityRequest {
    pub name: Field<String>,
    pub activity_code_id: Field<String>,
    pub agent_ids: Field<Box<models::ListWrapperString>>,
    pub approval_type: Field<Open<enums::PatchOpportunityRequestApprovalType>>,
    pub capacity: Field<i64>,
    pub deadline_date: Field<Timestamp>,
    pub description: Field<Box<models::ValueWrapperString>>,
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub open_date: Field<Box<models::ValueWrapperInstant>>,
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct QueryEnrollmentOpportunityResult {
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
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub enrollment_counts: Field<Box<models::PendingAndApprovedOpportunityEnrollmentCounts>>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub status: Field<Open<enums::QueryEnrollmentOpportunityResultStatus>>,
}

#[model]
pub struct QueryExternalActivityOpportunitiesResponse {
    #[field(required)]
    pub external_activities: Field<Vec<models::QueryExternalActivityOpportunityResult>>,
}

#[model]
pub struct QueryExternalActivityOpportunityResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub opportunity_name: Field<String>,
}

#[model]
pub struct QueryOpportunitiesResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::OpportunitiesResultWithPagination>>,
}

#[model]
pub struct QueryOpportunityEnrollmentMetadata {
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub date_reviewed: Field<Timestamp>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    pub reviewed_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct QueryOpportunityEnrollmentResult {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub agent: Field<Box<models::UserReference>>,
    pub denial_code: Field<Open<enums::QueryOpportunityEnrollmentResultDenialCode>>,
    #[field(required)]
    pub metadata: Field<Box<models::QueryOpportunityEnrollmentMetadata>>,
    #[field(required)]
    pub opportunity_id: Field<String>,
    pub review_note: Field<String>,
    pub schedule: Field<Box<models::BuScheduleReference>>,
    #[field(required)]
    pub status: Field<Open<enums::QueryOpportunityEnrollmentResultStatus>>,
    pub system_message_code: Field<Open<enums::QueryOpportunityEnrollmentResultSystemMessageCode>>,
}

#[model]
pub struct QueryOpportunityEnrollmentsRequest {
    pub opportunity_id: Field<String>,
    pub range: Field<Box<models::RequiredDateRange>>,
}

#[model]
pub struct QueryOpportunityEnrollmentsResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::QueryOpportunityEnrollmentsResult>>,
}

#[model]
pub struct QueryOpportunityEnrollmentsResult {
    #[field(required)]
    pub enrollments: Field<Vec<models::QueryOpportunityEnrollmentResult>>,
    pub next_start_date: Field<Timestamp>,
    pub opportunities: Field<Vec<models::QueryEnrollmentOpportunityResult>>,
}

#[model]
pub struct ValueWrapperInstant {
    pub value: Field<Timestamp>,
}

#[model]
pub struct ValueWrapperString {
    pub value: Field<String>,
}
