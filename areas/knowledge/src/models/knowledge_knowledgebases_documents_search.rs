// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DocumentVariationSearchChunkBlock {
    #[field(required)]
    pub id: Field<String>,
    pub confidence: Field<Decimal>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct KnowledgeDocumentSearch {
    pub answer_generation: Field<Box<models::KnowledgeAnswerGenerationResponse>>,
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    pub confidence_threshold: Field<Decimal>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContextResponse>>,
    #[field(read_only)]
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub preprocess_query: Field<bool>,
    #[field(required, min_length = 3, max_length = 2147483647)]
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentSearchQueryType>>,
    #[field(read_only)]
    pub results: Field<Vec<models::KnowledgeDocumentSearchResult>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    #[field(read_only)]
    pub total: Field<i64>,
}

#[model]
pub struct KnowledgeDocumentSearchRequest {
    #[field(minimum = 1, maximum = 5)]
    pub answer_highlight_top_results: Field<i64>,
    pub answer_mode: Field<Vec<Open<enums::KnowledgeDocumentSearchRequestAnswerMode>>>,
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    pub confidence_threshold: Field<Decimal>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContext>>,
    pub filter: Field<Box<models::DocumentQuery>>,
    pub include_draft_documents: Field<bool>,
    pub interval: Field<Box<models::DocumentQueryInterval>>,
    #[field(read_only)]
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub preprocess_query: Field<bool>,
    #[field(required, min_length = 3, max_length = 2147483647)]
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentSearchRequestQueryType>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    pub sort_by: Field<Open<enums::KnowledgeDocumentSearchRequestSortBy>>,
    pub sort_order: Field<Open<enums::KnowledgeDocumentSearchRequestSortOrder>>,
    #[field(read_only)]
    pub total: Field<i64>,
}

#[model]
pub struct KnowledgeDocumentSearchResult {
    pub confidence: Field<Decimal>,
    pub document: Field<Box<models::KnowledgeSearchDocumentResponse>>,
}

#[model]
pub struct KnowledgeDocumentSearchVariation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub body: Field<Box<models::DocumentBodyWithHighlight>>,
    pub chunks: Field<Vec<models::DocumentVariationSearchChunkBlock>>,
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
pub struct KnowledgeDocumentSuggestion {
    pub page_size: Field<i64>,
    #[field(required)]
    pub query: Field<String>,
    #[field(read_only)]
    pub results: Field<Vec<models::KnowledgeDocumentSuggestionResult>>,
}

#[model]
pub struct KnowledgeDocumentSuggestionRequest {
    pub filter: Field<Box<models::DocumentQuery>>,
    pub include_draft_documents: Field<bool>,
    pub interval: Field<Box<models::DocumentQueryInterval>>,
    pub page_size: Field<i64>,
    #[field(required)]
    pub query: Field<String>,
}

#[model]
pub struct KnowledgeDocumentSuggestionResult {
    pub document: Field<Box<models::KnowledgeDocumentSuggestionResultDocument>>,
    pub matched_phrase: Field<String>,
}

#[model]
pub struct KnowledgeDocumentSuggestionResultDocument {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct KnowledgeSearchDocumentResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub alternatives: Field<Vec<models::KnowledgeDocumentAlternative>>,
    pub answer: Field<String>,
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
    pub state: Field<Open<enums::KnowledgeSearchDocumentResponseState>>,
    pub title: Field<String>,
    pub variations: Field<Vec<models::KnowledgeDocumentSearchVariation>>,
    pub visible: Field<bool>,
}
