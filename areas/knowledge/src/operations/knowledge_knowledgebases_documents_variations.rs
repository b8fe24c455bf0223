// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a document's variations.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/variations",
    output = models::DocumentVariationResponseListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:document:view"],
    paging(
        item = models::DocumentVariationResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentVariations {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query(values = ["Draft", "Published"])]
    pub document_state: Option<String>,
    #[query(values = ["contentUrl"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a document's variations.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/variations",
    output = models::DocumentVariationResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    any_permission = ["knowledge:document:add", "knowledge:document:edit"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentVariations {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Payload<models::DocumentVariationRequest>,
}

/// Delete a document's variation.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/variations/{documentVariationId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    any_permission = ["knowledge:document:delete", "knowledge:document:edit"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseDocumentVariation {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub document_variation_id: String,
}

/// Get a document's variation.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/variations/{documentVariationId}",
    output = models::DocumentVariationResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:document:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentVariation {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub document_variation_id: String,
    #[query(values = ["Draft", "Published"])]
    pub document_state: Option<String>,
    #[query(values = ["contentUrl"])]
    pub expand: Option<Vec<String>>,
}

/// Update a document's variation.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/variations/{documentVariationId}",
    output = models::DocumentVariationResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:document:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseDocumentVariation {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub document_variation_id: String,
    #[body]
    pub body: Payload<models::DocumentVariationRequest>,
}
