// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Remove a knowledge base's documents in bulk.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/bulk/remove",
    output = models::BulkResponse,
    areas = ["knowledge"],
    effect = delete,
    resend_safe = false,
    scopes = ["knowledge"],
    all_permissions = ["knowledge:document:delete"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsBulkRemove {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentBulkRemoveRequest>,
}

/// Update a knowledge base's documents in bulk.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/bulk/update",
    output = models::BulkResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:document:edit"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsBulkUpdate {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentBulkUpdateRequest>,
}
