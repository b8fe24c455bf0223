// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search a knowledge base's chunks.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/chunks/search",
    output = models::KnowledgeDocumentChunkResponse,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgebase:search"],
    paging(
        item = models::DocumentChunkBlock,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseChunksSearch {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentChunkRequest>>,
}

/// Update a knowledge base's chunk search.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/chunks/search/{searchId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:knowledgebase:search"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseChunksSearchSearchId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub search_id: String,
    #[body]
    pub body: Option<Payload<models::ChunkSearchRegisterRequest>>,
}
