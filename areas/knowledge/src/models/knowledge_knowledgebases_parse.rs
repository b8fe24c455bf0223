// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeParseImportResult {
    pub errors: Field<Vec<models::ErrorBody>>,
    #[field(required)]
    pub failure: Field<i64>,
    #[field(required)]
    pub success: Field<i64>,
}

#[model]
pub struct KnowledgeParseJobRequest {
    pub hints: Field<Vec<String>>,
    #[field(required)]
    pub upload_key: Field<String>,
}

#[model]
pub struct KnowledgeParseJobRequestImport {
    pub edits: Field<Vec<models::KnowledgeParseRecord>>,
    pub excludes: Field<Vec<String>>,
}

#[model]
pub struct KnowledgeParseJobRequestPatch {
    pub hints: Field<Vec<String>>,
}

#[model]
pub struct KnowledgeParseJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(name = "downloadURL")]
    pub download_url: Field<String>,
    pub hints: Field<Vec<String>>,
    #[field(read_only)]
    pub import_result: Field<Box<models::KnowledgeParseImportResult>>,
    #[field(read_only)]
    pub parse_results: Field<Vec<models::KnowledgeParseRecord>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::KnowledgeParseJobResponseStatus>>,
}

#[model]
pub struct KnowledgeParseRecord {
    pub id: Field<String>,
    pub body: Field<Box<models::DocumentBody>>,
    pub title: Field<String>,
}
