// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeDocumentPresentation {
    #[field(required)]
    pub application: Field<Box<models::KnowledgeSearchClientApplication>>,
    pub conversation_context: Field<Box<models::KnowledgeConversationContext>>,
    #[field(required)]
    pub documents: Field<Vec<models::PresentedKnowledgeDocument>>,
    pub query_type: Field<Open<enums::KnowledgeDocumentPresentationQueryType>>,
    pub search_id: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub surfacing_method: Field<Open<enums::KnowledgeDocumentPresentationSurfacingMethod>>,
}
