// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct KnowledgeDocumentBulkVersionAddEntity {
    pub id: Field<String>,
    pub restore_from_version_id: Field<String>,
    pub restore_previous: Field<bool>,
}

#[model]
pub struct KnowledgeDocumentBulkVersionAddRequest {
    #[field(required, min_items = 1, max_items = 100)]
    pub entities: Field<Vec<models::KnowledgeDocumentBulkVersionAddEntity>>,
}

#[model]
pub struct KnowledgeDocumentVersion {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_expires: Field<Timestamp>,
    #[field(read_only)]
    pub date_published: Field<Timestamp>,
    #[field(read_only)]
    pub document: Field<Box<models::KnowledgeDocumentResponse>>,
    #[field(required)]
    pub restore_from_version_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub version_number: Field<i64>,
}

#[model]
pub struct KnowledgeDocumentVersionListing {
    pub entities: Field<Vec<models::KnowledgeDocumentVersion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeDocumentVersionVariation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub body: Field<Box<models::DocumentBody>>,
    #[field(required)]
    pub contexts: Field<Vec<models::DocumentVariationContext>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    pub priority: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeDocumentVersionVariationListing {
    pub entities: Field<Vec<models::KnowledgeDocumentVersionVariation>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}
