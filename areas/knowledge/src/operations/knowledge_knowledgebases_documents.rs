// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a knowledge base's documents.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents",
    output = models::KnowledgeDocumentResponseListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:document:view"],
    paging(
        item = models::KnowledgeDocumentResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocuments {
    #[path]
    pub knowledge_base_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query]
    pub document_id: Option<Vec<String>>,
    #[query]
    pub category_id: Option<Vec<String>>,
    #[query]
    pub include_subcategories: Option<bool>,
    #[query]
    pub include_drafts: Option<bool>,
    #[query]
    pub label_ids: Option<Vec<String>>,
    #[query(values = ["category", "labels"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub external_ids: Option<Vec<String>>,
}

/// Add to a knowledge base's documents.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents",
    output = models::KnowledgeDocumentResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:document:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocuments {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentReq>,
}

/// Delete a knowledge base's document.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:document:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseDocument {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
}

/// Get a knowledge base's document.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}",
    output = models::KnowledgeDocumentResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:document:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocument {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[query(values = ["category", "labels", "variations"])]
    pub expand: Option<Vec<String>>,
    #[query(values = ["Draft", "Published"])]
    pub state: Option<String>,
}

/// Update a knowledge base's document.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}",
    output = models::KnowledgeDocumentResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:document:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseDocument {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentReq>,
}
