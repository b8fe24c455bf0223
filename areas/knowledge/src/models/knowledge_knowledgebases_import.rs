// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ImportStatusRequest {
    #[field(required)]
    pub status: Field<String>,
}

#[model]
pub struct KnowledgeImportJobError {
    pub code: Field<String>,
    pub context_id: Field<String>,
    pub details: Field<Vec<models::Detail>>,
    pub document_index: Field<i64>,
    pub entity_id: Field<String>,
    pub entity_name: Field<String>,
    pub errors: Field<Vec<models::ErrorBody>>,
    pub limit: Field<Box<models::Limit>>,
    pub message: Field<String>,
    pub message_params: Field<Map<String>>,
    pub message_with_params: Field<String>,
    pub status: Field<i64>,
}

#[model]
pub struct KnowledgeImportJobReport {
    pub errors: Field<Vec<models::KnowledgeImportJobError>>,
    pub statistics: Field<Box<models::KnowledgeImportJobStatistics>>,
}

#[model]
pub struct KnowledgeImportJobRequest {
    #[field(required)]
    pub file_type: Field<Open<enums::KnowledgeImportJobRequestFileType>>,
    pub settings: Field<Box<models::KnowledgeImportJobSettings>>,
    pub skip_confirmation_step: Field<bool>,
    #[field(required)]
    pub upload_key: Field<String>,
}

#[model]
pub struct KnowledgeImportJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(name = "downloadURL")]
    pub download_url: Field<String>,
    #[field(name = "failedEntitiesURL")]
    pub failed_entities_url: Field<String>,
    #[field(required)]
    pub file_type: Field<Open<enums::KnowledgeImportJobResponseFileType>>,
    #[field(read_only)]
    pub knowledge_base: Field<Box<models::KnowledgeBase>>,
    #[field(read_only)]
    pub report: Field<Box<models::KnowledgeImportJobReport>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub settings: Field<Box<models::KnowledgeImportJobSettings>>,
    pub skip_confirmation_step: Field<bool>,
    #[field(read_only)]
    pub status: Field<Open<enums::KnowledgeImportJobResponseStatus>>,
    #[field(required)]
    pub upload_key: Field<String>,
}

#[model]
pub struct KnowledgeImportJobSettings {
    pub category_id: Field<String>,
    pub import_as_new: Field<bool>,
    pub label_ids: Field<Vec<String>>,
    pub visible: Field<bool>,
}

#[model]
pub struct KnowledgeImportJobStatistics {
    pub count_category_import_failure: Field<i64>,
    pub count_category_import_success: Field<i64>,
    pub count_category_validation_failure: Field<i64>,
    pub count_category_validation_success: Field<i64>,
    pub count_document_import_activity_create: Field<i64>,
    pub count_document_import_activity_update: Field<i64>,
    pub count_document_import_failure: Field<i64>,
    pub count_document_import_success: Field<i64>,
    pub count_document_state_draft: Field<i64>,
    pub count_document_state_published: Field<i64>,
    pub count_document_validation_failure: Field<i64>,
    pub count_document_validation_success: Field<i64>,
    pub count_label_import_failure: Field<i64>,
    pub count_label_import_success: Field<i64>,
    pub count_label_validation_failure: Field<i64>,
    pub count_label_validation_success: Field<i64>,
    pub migration_detected: Field<bool>,
}
