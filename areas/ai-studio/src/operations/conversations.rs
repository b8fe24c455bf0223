// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit conversation summary preview.
#[operation(
    method = POST,
    path = "/api/v2/conversations/summaries/preview",
    status = 204,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:summaryPreview:view"]
)]
#[derive(Clone)]
pub struct PostConversationsSummariesPreview {
    #[body]
    pub body: Payload<models::SummarySettingWithTranscript>,
}

/// List conversation summary settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/summaries/settings",
    output = models::SummarySettingEntityListing,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:summaryConfig:view"],
    paging(
        item = models::SummarySetting,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsSummariesSettings {
    #[query(default = 1, minimum = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25, minimum = 1, maximum = 100)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(default = "desc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub language: Option<String>,
    #[query(default = "dateModified", values = ["dateModified", "name"])]
    pub sort_by: Option<String>,
}

/// Submit conversation summary settings.
#[operation(
    method = POST,
    path = "/api/v2/conversations/summaries/settings",
    output = models::SummarySetting,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:summaryConfig:add"]
)]
#[derive(Clone)]
pub struct PostConversationsSummariesSettings {
    #[body]
    pub body: Payload<models::SummarySetting>,
}

/// Delete conversation summary settings.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/summaries/settings/{summarySettingId}",
    status = 204,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:summaryConfig:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsSummariesSetting {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub summary_setting_id: String,
}

/// Get conversation summary settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/summaries/settings/{summarySettingId}",
    output = models::SummarySetting,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:summaryConfig:view"]
)]
#[derive(Clone)]
pub struct GetConversationsSummariesSetting {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub summary_setting_id: String,
}

/// Replace conversation summary settings.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/summaries/settings/{summarySettingId}",
    output = models::SummarySetting,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:summaryConfig:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsSummariesSetting {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub summary_setting_id: String,
    #[body]
    pub body: Payload<models::SummarySetting>,
}
