// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeExportJobDocumentsFilter {
    #[field(min_items = 1, max_items = 100)]
    pub entities: Field<Vec<models::Entity>>,
    #[field(format = "interval")]
    pub interval: Field<String>,
    pub source_id: Field<String>,
}

#[model]
pub struct KnowledgeExportJobFilter {
    pub documents_filter: Field<Box<models::KnowledgeExportJobDocumentsFilter>>,
    #[field(unique_items)]
    pub exclude: Field<Vec<Open<enums::KnowledgeExportJobFilterExclude>>>,
    #[field(required)]
    pub version_filter: Field<Open<enums::KnowledgeExportJobFilterVersionFilter>>,
}

#[model]
pub struct KnowledgeExportJobRequest {
    #[field(required)]
    pub export_filter: Field<Box<models::KnowledgeExportJobFilter>>,
    #[field(required)]
    pub file_type: Field<Open<enums::KnowledgeExportJobRequestFileType>>,
    pub json_file_version: Field<i64>,
    pub source_id: Field<String>,
}

#[model]
pub struct KnowledgeExportJobResponse {
    pub id: Field<String>,
    pub count_document_processed: Field<i64>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    #[field(name = "downloadURL")]
    pub download_url: Field<String>,
    pub error_information: Field<Box<models::ErrorBody>>,
    pub export_filter: Field<Box<models::KnowledgeExportJobFilter>>,
    #[field(required)]
    pub file_type: Field<Open<enums::KnowledgeExportJobResponseFileType>>,
    pub json_file_version: Field<i64>,
    pub knowledge_base: Field<Box<models::KnowledgeBase>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<Box<models::KnowledgeOperationSource>>,
    pub status: Field<Open<enums::KnowledgeExportJobResponseStatus>>,
}

#[model]
pub struct KnowledgeOperationSource {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::KnowledgeOperationSourceType>>,
}
