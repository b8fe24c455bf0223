// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search a knowledge base's documents.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/search",
    output = models::KnowledgeDocumentSearch,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgebase:search"],
    paging(
        item = models::KnowledgeDocumentSearchResult,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsSearch {
    #[path]
    pub knowledge_base_id: String,
    #[query(values = ["documentVariations", "documentAlternatives", "knowledgeBaseLanguageCode", "variationChunks"])]
    pub expand: Option<Vec<String>>,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentSearchRequest>>,
}

/// Add to a knowledge base's document search suggestions.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/search/suggestions",
    output = models::KnowledgeDocumentSuggestion,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgebase:search"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsSearchSuggestions {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentSuggestionRequest>>,
}

/// Update a knowledge base's document search.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/search/{searchId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:search:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseDocumentsSearchSearchId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub search_id: String,
    #[body]
    pub body: Option<Payload<models::SearchUpdateRequest>>,
}
