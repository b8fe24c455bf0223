// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeSyncJobReport {
    pub errors: Field<Vec<models::ErrorBody>>,
    pub statistics: Field<Box<models::KnowledgeSyncJobStatistics>>,
}

#[model]
pub struct KnowledgeSyncJobResponse {
    pub id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    #[field(name = "downloadURL")]
    pub download_url: Field<String>,
    #[field(name = "failedEntitiesURL")]
    pub failed_entities_url: Field<String>,
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    pub report: Field<Box<models::KnowledgeSyncJobReport>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<Box<models::KnowledgeOperationSource>>,
    pub status: Field<Open<enums::KnowledgeSyncJobResponseStatus>>,
    pub upload_key: Field<String>,
}

#[model]
pub struct KnowledgeSyncJobStatistics {
    pub count_category_delete_failure: Field<i64>,
    pub count_category_delete_success: Field<i64>,
    pub count_category_import_failure: Field<i64>,
    pub count_category_import_success: Field<i64>,
    pub count_document_delete_failure: Field<i64>,
    pub count_document_delete_success: Field<i64>,
    pub count_document_import_activity_create: Field<i64>,
    pub count_document_import_activity_update: Field<i64>,
    pub count_document_import_failure: Field<i64>,
    pub count_document_import_success: Field<i64>,
    pub count_document_state_draft: Field<i64>,
    pub count_document_state_published: Field<i64>,
    pub count_label_delete_failure: Field<i64>,
    pub count_label_delete_success: Field<i64>,
    pub count_label_import_failure: Field<i64>,
    pub count_label_import_success: Field<i64>,
}

#[model]
pub struct KnowledgeSyncRequest {}

#[model]
pub struct SalesforceSettings {
    pub base_url: Field<String>,
    pub categories: Field<Vec<String>>,
    pub channel: Field<Open<enums::SalesforceSettingsChannel>>,
    pub language: Field<String>,
}

#[model]
pub struct SalesforceSourceRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub integration_id: Field<String>,
    #[field(minimum = 6, maximum = 48)]
    pub schedule_period: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub settings: Field<Box<models::SalesforceSettings>>,
}

#[model]
pub struct SalesforceSourceResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub integration: Field<Box<models::KnowledgeIntegrationReference>>,
    pub last_sync: Field<Box<models::SourceLastSync>>,
    pub schedule_period: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub settings: Field<Box<models::SalesforceSettings>>,
    pub r#type: Field<Open<enums::SalesforceSourceResponseType>>,
}

#[model]
pub struct ServiceNowSettings {
    pub base_url: Field<String>,
    pub categories: Field<Vec<String>>,
    pub knowledge_base_ids: Field<Vec<String>>,
    pub language: Field<String>,
}

#[model]
pub struct ServiceNowSourceRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub integration_id: Field<String>,
    #[field(minimum = 6, maximum = 48)]
    pub schedule_period: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub settings: Field<Box<models::ServiceNowSettings>>,
}

#[model]
pub struct ServiceNowSourceResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub integration: Field<Box<models::KnowledgeIntegrationReference>>,
    pub last_sync: Field<Box<models::SourceLastSync>>,
    pub schedule_period: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub settings: Field<Box<models::ServiceNowSettings>>,
    pub r#type: Field<Open<enums::ServiceNowSourceResponseType>>,
}

#[model]
pub struct SourceBaseResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub integration: Field<Box<models::KnowledgeIntegrationReference>>,
    pub last_sync: Field<Box<models::SourceLastSync>>,
    pub schedule_period: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::SourceBaseResponseType>>,
}

#[model]
pub struct SourceLastSync {
    pub date_ended: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub error: Field<Box<models::ErrorBody>>,
    pub state: Field<Open<enums::SourceLastSyncState>>,
}

#[model]
pub struct SourceSyncResponse {
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub error: Field<Box<models::ErrorBody>>,
    pub knowledge_base: Field<Box<models::AddressableEntityRef>>,
    pub source: Field<Box<models::AddressableEntityRef>>,
    pub state: Field<Open<enums::SourceSyncResponseState>>,
}
