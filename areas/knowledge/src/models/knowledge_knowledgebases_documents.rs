// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DocumentVariationContext {
    #[field(required)]
    pub context: Field<Box<models::KnowledgeContextReference>>,
    #[field(required)]
    pub values: Field<Vec<models::KnowledgeContextValueReference>>,
}

#[model]
pub struct DocumentVariationResponse {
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
    pub document: Field<Box<models::KnowledgeDocumentReference>>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    pub priority: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeContextReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeContextValueReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeDocumentReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeDocumentReq {
    #[field(read_only)]
    pub id: Field<String>,
    pub alternatives: Field<Vec<models::KnowledgeDocumentAlternative>>,
    pub category_id: Field<String>,
    pub external_id: Field<String>,
    pub external_url: Field<String>,
    pub label_ids: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    pub visible: Field<bool>,
}

#[model]
pub struct KnowledgeDocumentResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub alternatives: Field<Vec<models::KnowledgeDocumentAlternative>>,
    pub category: Field<Box<models::CategoryResponse>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_imported: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    pub external_id: Field<String>,
    pub external_url: Field<String>,
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    pub labels: Field<Vec<models::LabelResponse>>,
    pub last_published_version_number: Field<i64>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    pub readonly: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<Box<models::AddressableEntityRef>>,
    pub state: Field<Open<enums::KnowledgeDocumentResponseState>>,
    pub title: Field<String>,
    pub variations: Field<Vec<models::DocumentVariationResponse>>,
    pub visible: Field<bool>,
}

#[model]
pub struct KnowledgeDocumentResponseListing {
    pub entities: Field<Vec<models::KnowledgeDocumentResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct LabelResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub color: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub document_count: Field<i64>,
    pub external_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
