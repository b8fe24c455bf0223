// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct AnswerGenerationDocument {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct DocumentVariationAnswer {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub body: Field<Box<models::DocumentBodyWithHighlight>>,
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
pub struct KnowledgeAnswerDocumentResponse {
    pub id: Field<String>,
    pub answer: Field<String>,
    pub title: Field<String>,
    pub variation: Field<Box<models::DocumentVariationAnswer>>,
}

#[model]
pub struct KnowledgeAnswerDocumentsResponse {
    pub answer_generation: Field<Box<models::KnowledgeAnswerGenerationResponse>>,
    pub results: Field<Vec<models::KnowledgeAnswerDocumentResponse>>,
}

#[model]
pub struct KnowledgeAnswerGenerationResponse {
    pub answer: Field<String>,
    pub documents: Field<Vec<models::AnswerGenerationDocument>>,
}
