// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a document's views.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/views",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:documentView:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentViews {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentView>>,
}
