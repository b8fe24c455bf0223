// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeDocumentView {
    #[field(required)]
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContext>>,
    #[field(required)]
    pub document_variation_id: Field<String>,
    #[field(required)]
    pub document_version_id: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentViewQueryType>>,
    pub search_id: Field<String>,
    pub session_id: Field<String>,
    pub surfacing_method: Field<Open<enums::KnowledgeDocumentViewSurfacingMethod>>,
}
