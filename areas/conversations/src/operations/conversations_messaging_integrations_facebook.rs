// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation messaging integration Facebook.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/facebook",
    output = models::FacebookIntegrationEntityListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"],
    paging(
        item = models::FacebookIntegration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsFacebook {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["supportedContent", "messagingSetting", "identityresolution"])]
    pub expand: Option<String>,
    #[query(name = "supportedContent.id", aliases = ["supportedContentId"])]
    pub supported_content_id: Option<String>,
    #[query(name = "messagingSetting.id", aliases = ["messagingSettingId"])]
    pub messaging_setting_id: Option<String>,
}

/// Submit conversation messaging integration Facebook.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/facebook",
    output = models::FacebookIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:add"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsFacebook {
    #[body]
    pub body: Payload<models::FacebookIntegrationRequest>,
}

/// Delete a conversation messaging integration Facebook.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/integrations/facebook/{integrationId}",
    status = 204,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingIntegrationsFacebookIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Get a conversation messaging integration Facebook.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/facebook/{integrationId}",
    output = models::FacebookIntegration,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsFacebookIntegrationId {
    #[path]
    pub integration_id: String,
    #[query(values = ["supportedContent", "messagingSetting", "identityresolution"])]
    pub expand: Option<String>,
}

/// Update a conversation messaging integration Facebook.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/integrations/facebook/{integrationId}",
    output = models::FacebookIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingIntegrationsFacebookIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::FacebookIntegrationUpdateRequest>,
}
