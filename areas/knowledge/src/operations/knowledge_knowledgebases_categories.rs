// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a knowledge base's categories.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/categories",
    output = models::CategoryResponseListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:category:view"],
    paging(
        item = models::CategoryResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseCategories {
    #[path]
    pub knowledge_base_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub parent_id: Option<String>,
    #[query]
    pub is_root: Option<bool>,
    #[query]
    pub name: Option<String>,
    #[query(default = "Name", values = ["Name", "Hierarchy"])]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<String>,
    #[query]
    pub include_document_count: Option<bool>,
}

/// Add to a knowledge base's categories.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/categories",
    output = models::CategoryResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:category:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseCategories {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::CategoryCreateRequest>,
}

/// Delete a knowledge base's category.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/categories/{categoryId}",
    output = Option<models::CategoryResponse>,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:category:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseCategory {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub category_id: String,
}

/// Get a knowledge base's category.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/categories/{categoryId}",
    output = models::CategoryResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:category:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseCategory {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub category_id: String,
}

/// Update a knowledge base's category.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/categories/{categoryId}",
    output = models::CategoryResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:category:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseCategory {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub category_id: String,
    #[body]
    pub body: Payload<models::CategoryUpdateRequest>,
}
