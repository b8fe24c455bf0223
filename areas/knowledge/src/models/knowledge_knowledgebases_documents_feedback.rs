// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeDocumentFeedback {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    #[field(min_length = 0, max_length = 2000)]
    pub comment: Field<String>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContext>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub document: Field<Box<models::KnowledgeDocumentVersionReference>>,
    #[field(required)]
    pub document_variation: Field<Box<models::EntityReference>>,
    pub query_type: Field<Open<enums::KnowledgeDocumentFeedbackQueryType>>,
    #[field(required)]
    pub rating: Field<Open<enums::KnowledgeDocumentFeedbackRating>>,
    pub reason: Field<Open<enums::KnowledgeDocumentFeedbackReason>>,
    pub search: Field<Box<models::EntityReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub state: Field<Open<enums::KnowledgeDocumentFeedbackState>>,
    pub surfacing_method: Field<Open<enums::KnowledgeDocumentFeedbackSurfacingMethod>>,
    #[field(read_only)]
    pub user_id: Field<String>,
}

#[model]
pub struct KnowledgeDocumentFeedbackResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    #[field(min_length = 0, max_length = 2000)]
    pub comment: Field<String>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContextResponse>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub document: Field<Box<models::KnowledgeDocumentVersionReference>>,
    #[field(required)]
    pub document_variation: Field<Box<models::EntityReference>>,
    pub query_type: Field<Open<enums::KnowledgeDocumentFeedbackResponseQueryType>>,
    #[field(required)]
    pub rating: Field<Open<enums::KnowledgeDocumentFeedbackResponseRating>>,
    pub reason: Field<Open<enums::KnowledgeDocumentFeedbackResponseReason>>,
    pub search: Field<Box<models::EntityReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub state: Field<Open<enums::KnowledgeDocumentFeedbackResponseState>>,
    pub surfacing_method: Field<Open<enums::KnowledgeDocumentFeedbackResponseSurfacingMethod>>,
    #[field(read_only)]
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct KnowledgeDocumentFeedbackResponseListing {
    pub entities: Field<Vec<models::KnowledgeDocumentFeedbackResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeDocumentFeedbackUpdateRequest {
    pub comment: Field<String>,
    #[field(required)]
    pub rating: Field<Open<enums::KnowledgeDocumentFeedbackUpdateRequestRating>>,
    pub reason: Field<Open<enums::KnowledgeDocumentFeedbackUpdateRequestReason>>,
    pub state: Field<Open<enums::KnowledgeDocumentFeedbackUpdateRequestState>>,
}

#[model]
pub struct KnowledgeDocumentVersionReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version_id: Field<String>,
}
