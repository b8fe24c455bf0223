// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a knowledge base's document presentations.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/presentations",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:documentPresentation:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsPresentations {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentPresentation>>,
}
