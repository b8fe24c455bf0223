// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query a knowledge base's documents.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/query",
    output = models::KnowledgeDocumentQueryResponse,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:document:view"],
    paging(
        item = models::KnowledgeDocumentQueryResult,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsQuery {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentQuery>>,
    #[query(values = ["documentVariations", "documentAlternatives", "knowledgeBaseLanguageCode", "variationChunks"])]
    pub expand: Option<Vec<String>>,
}
