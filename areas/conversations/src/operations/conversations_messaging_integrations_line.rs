// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// List conversation messaging integration line.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/line",
    output = Json,
    areas = ["conversations"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsLine {
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub expand: Option<String>,
    #[query(name = "supportedContent.id", aliases = ["supportedContentId"])]
    pub supported_content_id: Option<String>,
}

/// Submit conversation messaging integration line.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/line",
    output = Json,
    areas = ["conversations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsLine {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a conversation messaging integration line.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/integrations/line/{integrationId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingIntegrationsLineIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Get a conversation messaging integration line.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/line/{integrationId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsLineIntegrationId {
    #[path]
    pub integration_id: String,
    #[query]
    pub expand: Option<String>,
}

/// Replace a conversation messaging integration line.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/integrations/line/{integrationId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutConversationsMessagingIntegrationsLineIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
