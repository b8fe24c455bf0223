// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a knowledge base's operations.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/operations",
    output = models::OperationListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:importExportOperationsList:view"],
    paging(
        item = models::OperationResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseOperations {
    #[path]
    pub knowledge_base_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub user_id: Option<Vec<String>>,
    #[query(values = ["Export", "Import", "Parse", "Sync"])]
    pub r#type: Option<Vec<String>>,
    #[query]
    pub status: Option<Vec<String>>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query]
    pub source_id: Option<Vec<String>>,
}

/// Query a knowledge base's operation users.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/operations/users/query",
    output = models::OperationCreatorUserResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:importExportOperationsList:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseOperationsUsersQuery {
    #[path]
    pub knowledge_base_id: String,
}
