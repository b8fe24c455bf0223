// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List knowledge settings.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/settings",
    output = models::KnowledgeSettingListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgeSetting:view"],
    paging(
        item = models::KnowledgeSettingsResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeSettings {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub source_id: Option<String>,
    #[query(values = ["dateModified", "name"])]
    pub sort_by: Option<String>,
    #[query(values = ["Asc", "Desc"])]
    pub sort_order: Option<String>,
}

/// Submit knowledge settings.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/settings",
    output = models::KnowledgeSettingsResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:knowledgeSetting:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeSettings {
    #[body]
    pub body: Option<Payload<models::KnowledgeSettingsRequest>>,
}

/// Delete knowledge settings.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/settings/{knowledgeSettingId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:knowledgeSetting:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeSetting {
    #[path]
    pub knowledge_setting_id: String,
}

/// Get knowledge settings.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/settings/{knowledgeSettingId}",
    output = models::KnowledgeSettingsResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgeSetting:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeSetting {
    #[path]
    pub knowledge_setting_id: String,
}

/// Update knowledge settings.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/settings/{knowledgeSettingId}",
    output = models::KnowledgeSettingsResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:knowledgeSetting:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeSetting {
    #[path]
    pub knowledge_setting_id: String,
    #[body]
    pub body: Payload<models::KnowledgeSettingsRequest>,
}
