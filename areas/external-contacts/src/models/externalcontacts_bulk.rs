// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BulkContactsEnrichRequest {
    pub entities: Field<Vec<models::ContactEnrichRequest>>,
}

#[model]
pub struct BulkContactsEnrichResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results:
        Field<Vec<models::BulkResponseResultExternalContactContactEnrichRequestBulkEntityErrorContactEnrichRequest>>,
}

#[model]
pub struct BulkContactsRequest {
    pub entities: Field<Vec<models::ExternalContact>>,
}

#[model]
pub struct BulkContactsResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultExternalContactExternalContactBulkEntityErrorExternalContact>>,
}

#[model]
pub struct BulkDeleteResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultVoidEntityBulkEntityErrorEntity>>,
}

#[model]
pub struct BulkEntityErrorContactEnrichRequest {
    pub code: Field<String>,
    pub details: Field<Vec<models::BulkErrorDetail>>,
    pub entity: Field<Box<models::ContactEnrichRequest>>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
    pub status: Field<i64>,
}

#[model]
pub struct BulkEntityErrorEntity {
    pub code: Field<String>,
    pub details: Field<Vec<models::BulkErrorDetail>>,
    pub entity: Field<Box<models::Entity>>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
    pub status: Field<i64>,
}

#[model]
pub struct BulkEntityErrorExternalContact {
    pub code: Field<String>,
    pub details: Field<Vec<models::BulkErrorDetail>>,
    pub entity: Field<Box<models::ExternalContact>>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
    pub status: Field<i64>,
}

#[model]
pub struct BulkEntityErrorExternalOrganization {
    pub code: Field<String>,
    pub details: Field<Vec<models::BulkErrorDetail>>,
    pub entity: Field<Box<models::ExternalOrganization>>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
    pub status: Field<i64>,
}

#[model]
pub struct BulkEntityErrorExternalOrganizationEnrichRequest {
    pub code: Field<String>,
    pub details: Field<Vec<models::BulkErrorDetail>>,
    pub entity: Field<Box<models::ExternalOrganizationEnrichRequest>>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
    pub status: Field<i64>,
}

#[model]
pub struct BulkEntityErrorNote {
    pub code: Field<String>,
    pub details: Field<Vec<models::BulkErrorDetail>>,
    pub entity: Field<Box<models::Note>>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
    pub status: Field<i64>,
}

#[model]
pub struct BulkEntityErrorRelationship {
    pub code: Field<String>,
    pub details: Field<Vec<models::BulkErrorDetail>>,
    pub entity: Field<Box<models::Relationship>>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
    pub status: Field<i64>,
}

#[model]
pub struct BulkErrorDetail {
    pub field_name: Field<String>,
    pub message: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct BulkFetchContactsResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultExternalContactEntityBulkEntityErrorEntity>>,
}

#[model]
pub struct BulkFetchNotesResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultNoteEntityBulkEntityErrorEntity>>,
}

#[model]
pub struct BulkFetchOrganizationsResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultExternalOrganizationEntityBulkEntityErrorEntity>>,
}

#[model]
pub struct BulkFetchRelationshipsResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultRelationshipEntityBulkEntityErrorEntity>>,
}

#[model]
pub struct BulkIdsRequest {
    pub entities: Field<Vec<models::ExternalContactsEntity>>,
}

#[model]
pub struct BulkNotesRequest {
    pub entities: Field<Vec<models::Note>>,
}

#[model]
pub struct BulkNotesResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultNoteNoteBulkEntityErrorNote>>,
}

#[model]
pub struct BulkOrganizationsEnrichRequest {
    pub entities: Field<Vec<models::ExternalOrganizationEnrichRequest>>,
}

#[model]
pub struct BulkOrganizationsEnrichResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultExternalOrganizationExternalOrganizationEnrichRequestBulkEntityErrorExternalOrganizationEnrichRequest>>,
}

#[model]
pub struct BulkOrganizationsRequest {
    pub entities: Field<Vec<models::ExternalOrganization>>,
}

#[model]
pub struct BulkOrganizationsResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<
        Vec<models::BulkResponseResultExternalOrganizationExternalOrganizationBulkEntityErrorExternalOrganization>,
    >,
}

#[model]
pub struct BulkRelationshipsRequest {
    pub entities: Field<Vec<models::Relationship>>,
}

#[model]
pub struct BulkRelationshipsResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResponseResultRelationshipRelationshipBulkEntityErrorRelationship>>,
}

#[model]
pub struct BulkResponseResultExternalContactContactEnrichRequestBulkEntityErrorContactEnrichRequest {
    pub id: Field<String>,
    pub entity: Field<Box<models::ExternalContact>>,
    pub error: Field<Box<models::BulkEntityErrorContactEnrichRequest>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultExternalContactEntityBulkEntityErrorEntity {
    pub id: Field<String>,
    pub entity: Field<Box<models::ExternalContact>>,
    pub error: Field<Box<models::BulkEntityErrorEntity>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultExternalContactExternalContactBulkEntityErrorExternalContact {
    pub id: Field<String>,
    pub entity: Field<Box<models::ExternalContact>>,
    pub error: Field<Box<models::BulkEntityErrorExternalContact>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultExternalOrganizationEntityBulkEntityErrorEntity {
    pub id: Field<String>,
    pub entity: Field<Box<models::ExternalOrganization>>,
    pub error: Field<Box<models::BulkEntityErrorEntity>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultExternalOrganizationExternalOrganizationBulkEntityErrorExternalOrganization {
    pub id: Field<String>,
    pub entity: Field<Box<models::ExternalOrganization>>,
    pub error: Field<Box<models::BulkEntityErrorExternalOrganization>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultExternalOrganizationExternalOrganizationEnrichRequestBulkEntityErrorExternalOrganizationEnrichRequest
{
    pub id: Field<String>,
    pub entity: Field<Box<models::ExternalOrganization>>,
    pub error: Field<Box<models::BulkEntityErrorExternalOrganizationEnrichRequest>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultNoteEntityBulkEntityErrorEntity {
    pub id: Field<String>,
    pub entity: Field<Box<models::Note>>,
    pub error: Field<Box<models::BulkEntityErrorEntity>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultNoteNoteBulkEntityErrorNote {
    pub id: Field<String>,
    pub entity: Field<Box<models::Note>>,
    pub error: Field<Box<models::BulkEntityErrorNote>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultRelationshipEntityBulkEntityErrorEntity {
    pub id: Field<String>,
    pub entity: Field<Box<models::Relationship>>,
    pub error: Field<Box<models::BulkEntityErrorEntity>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultRelationshipRelationshipBulkEntityErrorRelationship {
    pub id: Field<String>,
    pub entity: Field<Box<models::Relationship>>,
    pub error: Field<Box<models::BulkEntityErrorRelationship>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkResponseResultVoidEntityBulkEntityErrorEntity {
    pub id: Field<String>,
    pub entity: Field<Box<models::Void>>,
    pub error: Field<Box<models::BulkEntityErrorEntity>>,
    pub status: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct ContactEnrichOptions {
    pub promote: Field<bool>,
}

#[model]
pub struct ContactEnrichRequest {
    pub id: Field<String>,
    #[field(required)]
    pub action: Field<Open<enums::ContactEnrichRequestAction>>,
    pub contact: Field<Box<models::ExternalContact>>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub field_rules: Field<Box<models::EnrichFieldRules>>,
    #[field(required)]
    pub matching_identifiers: Field<Vec<models::ContactIdentifier>>,
    pub options: Field<Box<models::ContactEnrichOptions>>,
}

#[model]
pub struct EnrichFieldRule {
    pub action: Field<Open<enums::EnrichFieldRuleAction>>,
    pub array_action: Field<Open<enums::EnrichFieldRuleArrayAction>>,
    pub field: Field<String>,
}

#[model]
pub struct EnrichFieldRules {
    pub default_action: Field<Open<enums::EnrichFieldRulesDefaultAction>>,
    pub default_array_action: Field<Open<enums::EnrichFieldRulesDefaultArrayAction>>,
    pub rules: Field<Vec<models::EnrichFieldRule>>,
}

#[model]
pub struct ExternalContactsEntity {
    #[field(read_only)]
    pub id: Field<String>,
}

#[model]
pub struct ExternalOrganizationEnrichRequest {
    pub id: Field<String>,
    pub action: Field<Open<enums::ExternalOrganizationEnrichRequestAction>>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub external_organization: Field<Box<models::ExternalOrganization>>,
    pub field_rules: Field<Box<models::EnrichFieldRules>>,
    pub matching_identifiers: Field<Vec<models::ExternalOrganizationIdentifier>>,
}

#[model]
pub struct Note {
    #[field(read_only)]
    pub id: Field<String>,
    pub create_date: Field<Timestamp>,
    #[field(required)]
    pub created_by: Field<Box<models::User>>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub entity_id: Field<String>,
    pub entity_type: Field<Open<enums::NoteEntityType>>,
    #[field(read_only)]
    pub external_data_sources: Field<Vec<models::ExternalDataSource>>,
    pub modify_date: Field<Timestamp>,
    pub note_text: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Relationship {
    #[field(read_only)]
    pub id: Field<String>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(read_only)]
    pub external_data_sources: Field<Vec<models::ExternalDataSource>>,
    #[field(required)]
    pub external_organization: Field<Box<models::ExternalOrganization>>,
    #[field(required)]
    pub relationship: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct Void {}
