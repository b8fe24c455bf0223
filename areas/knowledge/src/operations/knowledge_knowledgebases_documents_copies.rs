// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a document's copies.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/copies",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:documentCopy:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentCopies {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentCopy>>,
}
