// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List architect system prompts.
#[operation(
    method = GET,
    path = "/api/v2/architect/systemprompts",
    output = models::SystemPromptEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:systemPrompt:view"],
    paging(
        item = models::SystemPrompt,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectSystemprompts {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub description: Option<String>,
    #[query]
    pub name_or_description: Option<String>,
    #[query(default = true)]
    pub include_media_uris: Option<bool>,
    #[query(default = true)]
    pub include_resources: Option<bool>,
    #[query]
    pub language: Option<Vec<String>>,
}

/// Get an architect system prompt.
#[operation(
    method = GET,
    path = "/api/v2/architect/systemprompts/{promptId}",
    output = models::SystemPrompt,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:systemPrompt:view"]
)]
#[derive(Clone)]
pub struct GetArchitectSystemprompt {
    #[path]
    pub prompt_id: String,
    #[query(default = true)]
    pub include_media_uris: Option<bool>,
    #[query(default = true)]
    pub include_resources: Option<bool>,
    #[query]
    pub language: Option<Vec<String>>,
}

/// Submit an architect system prompt's history.
#[operation(
    method = POST,
    path = "/api/v2/architect/systemprompts/{promptId}/history",
    output = models::Operation,
    areas = ["architect"],
    effect = read,
    resend_safe = false,
    scopes = ["architect"],
    all_permissions = ["architect:systemPrompt:view"],
    job(
        failure = ["FAILURE"],
        id = ["id"],
        item = models::HistoryEntry,
        items = "entities",
        poll = "/api/v2/architect/systemprompts/{promptId}/history/{id}",
        state = ["actionStatus"],
        success = ["SUCCESS"]
    )
)]
#[derive(Clone)]
pub struct PostArchitectSystempromptHistory {
    #[path]
    pub prompt_id: String,
}

/// Get an architect system prompt's history.
#[operation(
    method = GET,
    path = "/api/v2/architect/systemprompts/{promptId}/history/{historyId}",
    output = models::HistoryListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:systemPrompt:view"],
    paging(
        item = models::HistoryEntry,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectSystempromptHistoryHistoryId {
    #[path]
    pub prompt_id: String,
    #[path]
    pub history_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "desc")]
    pub sort_order: Option<String>,
    #[query(default = "timestamp", values = ["action", "timestamp", "user"])]
    pub sort_by: Option<String>,
    #[query(values = ["checkin", "checkout", "create", "deactivate", "debug", "delete", "publish", "revert", "save"])]
    pub action: Option<Vec<String>>,
}

/// List an architect system prompt's resources.
#[operation(
    method = GET,
    path = "/api/v2/architect/systemprompts/{promptId}/resources",
    output = models::SystemPromptAssetEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:systemPrompt:view"],
    paging(
        item = models::SystemPromptAsset,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectSystempromptResources {
    #[path]
    pub prompt_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
}

/// Add to an architect system prompt's resources.
#[operation(
    method = POST,
    path = "/api/v2/architect/systemprompts/{promptId}/resources",
    output = models::SystemPromptAsset,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:systemPrompt:edit"],
    upload(part = "file", url = "uploadUri")
)]
#[derive(Clone)]
pub struct PostArchitectSystempromptResources {
    #[path]
    pub prompt_id: String,
    #[body]
    pub body: Payload<models::SystemPromptAsset>,
}

/// Delete an architect system prompt's resource.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/systemprompts/{promptId}/resources/{languageCode}",
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:systemPrompt:edit"]
)]
#[derive(Clone)]
pub struct DeleteArchitectSystempromptResource {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
}

/// Get an architect system prompt's resource.
#[operation(
    method = GET,
    path = "/api/v2/architect/systemprompts/{promptId}/resources/{languageCode}",
    output = models::SystemPromptAsset,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:systemPrompt:view"]
)]
#[derive(Clone)]
pub struct GetArchitectSystempromptResource {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
}

/// Replace an architect system prompt's resource.
#[operation(
    method = PUT,
    path = "/api/v2/architect/systemprompts/{promptId}/resources/{languageCode}",
    output = models::SystemPromptAsset,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:systemPrompt:edit"],
    upload(part = "file", url = "uploadUri")
)]
#[derive(Clone)]
pub struct PutArchitectSystempromptResource {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<models::SystemPromptAsset>,
}

/// Add to a resource's uploads.
#[operation(
    method = POST,
    path = "/api/v2/architect/systemprompts/{promptId}/resources/{languageCode}/uploads",
    output = Json,
    areas = ["architect"],
    lifecycle = preview,
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostArchitectSystempromptResourceUploads {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
}
