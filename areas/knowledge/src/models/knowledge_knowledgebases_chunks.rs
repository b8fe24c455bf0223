// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ChunkSearchRegisterRequest {
    #[field(required)]
    pub answered: Field<bool>,
    pub selected_answers: Field<Vec<models::SelectedAnswer>>,
    pub session_id: Field<String>,
}

#[model]
pub struct DocumentChunkBlock {
    #[field(required)]
    pub id: Field<String>,
    pub confidence: Field<Decimal>,
    pub document: Field<Box<models::DocumentChunkReference>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct DocumentChunkReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct DocumentQuery {
    #[field(required)]
    pub clauses: Field<Vec<models::DocumentQueryClause>>,
    #[field(required)]
    pub operator: Field<Open<enums::DocumentQueryOperator>>,
}

#[model]
pub struct DocumentQueryClause {
    #[field(required)]
    pub operator: Field<Open<enums::DocumentQueryClauseOperator>>,
    #[field(required)]
    pub predicates: Field<Vec<models::DocumentQueryPredicate>>,
}

#[model]
pub struct DocumentQueryPredicate {
    #[field(required)]
    pub fields: Field<Vec<Open<enums::DocumentQueryPredicateFields>>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentQueryPredicateType>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct KnowledgeConversationContext {
    #[field(required)]
    pub conversation_id: Field<String>,
    pub external_contact_id: Field<String>,
    pub media_type: Field<Open<enums::KnowledgeConversationContextMediaType>>,
    pub message_type: Field<Open<enums::KnowledgeConversationContextMessageType>>,
    pub queue_id: Field<String>,
}

#[model]
pub struct KnowledgeConversationContextResponse {
    #[field(required)]
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub external_contact: Field<Box<models::AddressableEntityRef>>,
    pub media_type: Field<Open<enums::KnowledgeConversationContextResponseMediaType>>,
    pub queue: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct KnowledgeDocumentChunkRequest {
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    pub confidence_threshold: Field<Decimal>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContext>>,
    pub filter: Field<Box<models::DocumentQuery>>,
    pub include_draft_documents: Field<bool>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub preprocess_query: Field<bool>,
    #[field(required, min_length = 3, max_length = 2147483647)]
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentChunkRequestQueryType>>,
}

#[model]
pub struct KnowledgeDocumentChunkResponse {
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    pub confidence_threshold: Field<Decimal>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContextResponse>>,
    #[field(read_only)]
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub preprocess_query: Field<bool>,
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentChunkResponseQueryType>>,
    pub results: Field<Vec<models::DocumentChunkBlock>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    #[field(read_only)]
    pub total: Field<i64>,
}

#[model]
pub struct KnowledgeSearchClientApplication {
    pub assistant: Field<Box<models::AddressableEntityRef>>,
    pub bot_flow: Field<Box<models::AddressableEntityRef>>,
    pub deployment: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub r#type: Field<Open<enums::KnowledgeSearchClientApplicationType>>,
}
