// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a knowledge base's labels.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/labels",
    output = models::LabelListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:label:view"],
    paging(
        item = models::LabelResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLabels {
    #[path]
    pub knowledge_base_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub include_document_count: Option<bool>,
}

/// Add to a knowledge base's labels.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/labels",
    output = models::LabelResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:label:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseLabels {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::LabelCreateRequest>,
}

/// Delete a knowledge base's label.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/labels/{labelId}",
    output = Option<models::LabelResponse>,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:label:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseLabel {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub label_id: String,
}

/// Get a knowledge base's label.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/labels/{labelId}",
    output = models::LabelResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:label:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLabel {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub label_id: String,
}

/// Update a knowledge base's label.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/labels/{labelId}",
    output = models::LabelResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:label:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseLabel {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub label_id: String,
    #[body]
    pub body: Payload<models::LabelUpdateRequest>,
}
