// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// Delete architect prompts.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/prompts",
    output = models::Operation,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:delete"]
)]
#[derive(Clone)]
pub struct DeleteArchitectPrompts {
    #[query]
    pub id: Vec<String>,
}

/// List architect prompts.
#[operation(
    method = GET,
    path = "/api/v2/architect/prompts",
    output = models::PromptEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:userPrompt:view"],
    paging(
        item = models::Prompt,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectPrompts {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<Vec<String>>,
    #[query]
    pub description: Option<String>,
    #[query]
    pub name_or_description: Option<String>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
    #[query(default = true)]
    pub include_media_uris: Option<bool>,
    #[query(default = true)]
    pub include_resources: Option<bool>,
    #[query]
    pub language: Option<Vec<String>>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Create an architect prompt.
#[operation(
    method = POST,
    path = "/api/v2/architect/prompts",
    output = models::Prompt,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:add"]
)]
#[derive(Clone)]
pub struct PostArchitectPrompts {
    #[body]
    pub body: Payload<models::Prompt>,
}

/// Delete an architect prompt.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/prompts/{promptId}",
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:delete"]
)]
#[derive(Clone)]
pub struct DeleteArchitectPrompt {
    #[path]
    pub prompt_id: String,
    #[query]
    pub all_resources: Option<bool>,
}

/// Get an architect prompt.
#[operation(
    method = GET,
    path = "/api/v2/architect/prompts/{promptId}",
    output = models::Prompt,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:userPrompt:view"]
)]
#[derive(Clone)]
pub struct GetArchitectPrompt {
    #[path]
    pub prompt_id: String,
    #[query(default = true)]
    pub include_media_uris: Option<bool>,
    #[query(default = true)]
    pub include_resources: Option<bool>,
    #[query]
    pub language: Option<Vec<String>>,
}

/// Replace an architect prompt.
#[operation(
    method = PUT,
    path = "/api/v2/architect/prompts/{promptId}",
    output = models::Prompt,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:edit"]
)]
#[derive(Clone)]
pub struct PutArchitectPrompt {
    #[path]
    pub prompt_id: String,
    #[body]
    pub body: Payload<models::Prompt>,
}

/// Submit an architect prompt's history.
#[operation(
    method = POST,
    path = "/api/v2/architect/prompts/{promptId}/history",
    output = models::Operation,
    areas = ["architect"],
    effect = read,
    resend_safe = false,
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:view"],
    job(
        failure = ["FAILURE"],
        id = ["id"],
        item = models::HistoryEntry,
        items = "entities",
        poll = "/api/v2/architect/prompts/{promptId}/history/{id}",
        state = ["actionStatus"],
        success = ["SUCCESS"]
    )
)]
#[derive(Clone)]
pub struct PostArchitectPromptHistory {
    #[path]
    pub prompt_id: String,
}

/// Get an architect prompt's history.
#[operation(
    method = GET,
    path = "/api/v2/architect/prompts/{promptId}/history/{historyId}",
    output = models::HistoryListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:userPrompt:view"],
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
pub struct GetArchitectPromptHistoryHistoryId {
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

/// List an architect prompt's resources.
#[operation(
    method = GET,
    path = "/api/v2/architect/prompts/{promptId}/resources",
    output = models::PromptAssetEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:userPrompt:view"],
    paging(
        item = models::PromptAsset,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectPromptResources {
    #[path]
    pub prompt_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Add to an architect prompt's resources.
#[operation(
    method = POST,
    path = "/api/v2/architect/prompts/{promptId}/resources",
    output = models::PromptAsset,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:edit"],
    upload(part = "file", url = "uploadUri")
)]
#[derive(Clone)]
pub struct PostArchitectPromptResources {
    #[path]
    pub prompt_id: String,
    #[body]
    pub body: Payload<models::PromptAssetCreate>,
}

/// Delete an architect prompt's resource.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/prompts/{promptId}/resources/{languageCode}",
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:edit"]
)]
#[derive(Clone)]
pub struct DeleteArchitectPromptResource {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
}

/// Get an architect prompt's resource.
#[operation(
    method = GET,
    path = "/api/v2/architect/prompts/{promptId}/resources/{languageCode}",
    output = models::PromptAsset,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:userPrompt:view"]
)]
#[derive(Clone)]
pub struct GetArchitectPromptResource {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
}

/// Replace an architect prompt's resource.
#[operation(
    method = PUT,
    path = "/api/v2/architect/prompts/{promptId}/resources/{languageCode}",
    output = models::PromptAsset,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:edit"],
    upload(part = "file", url = "uploadUri")
)]
#[derive(Clone)]
pub struct PutArchitectPromptResource {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<models::PromptAsset>,
}

/// Delete a resource's audio.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/prompts/{promptId}/resources/{languageCode}/audio",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:userPrompt:edit"]
)]
#[derive(Clone)]
pub struct DeleteArchitectPromptResourceAudio {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
}

/// Add to a resource's uploads.
#[operation(
    method = POST,
    path = "/api/v2/architect/prompts/{promptId}/resources/{languageCode}/uploads",
    output = Json,
    areas = ["architect"],
    lifecycle = preview,
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostArchitectPromptResourceUploads {
    #[path]
    pub prompt_id: String,
    #[path]
    pub language_code: String,
}
