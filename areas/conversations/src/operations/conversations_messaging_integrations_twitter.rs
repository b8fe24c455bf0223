// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation messaging integration Twitter.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/twitter",
    output = models::TwitterIntegrationEntityListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"],
    paging(
        item = models::TwitterIntegration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsTwitter {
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

/// Submit conversation messaging integration Twitter.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/twitter",
    output = models::TwitterIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:XIntegration:add"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsTwitter {
    #[body]
    pub body: Payload<models::TwitterIntegrationRequest>,
}

/// Get conversation messaging integration Twitter OAuth settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/twitter/oauth/settings",
    output = models::TwitterSignupOAuthSettings,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:XIntegration:add"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsTwitterOauthSettings {}

/// Delete a conversation messaging integration Twitter.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/integrations/twitter/{integrationId}",
    status = 204,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingIntegrationsTwitterIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Get a conversation messaging integration Twitter.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/twitter/{integrationId}",
    output = models::TwitterIntegration,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsTwitterIntegrationId {
    #[path]
    pub integration_id: String,
    #[query(values = ["supportedContent", "messagingSetting", "identityresolution"])]
    pub expand: Option<String>,
}

/// Update a conversation messaging integration Twitter.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/integrations/twitter/{integrationId}",
    output = models::TwitterIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:XIntegration:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingIntegrationsTwitterIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::TwitterIntegrationUpdateRequest>,
}

/// Get a conversation messaging integration's Twitter OAuth settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/{integrationId}/twitter/oauth/settings",
    output = models::TwitterOAuthSettings,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:XIntegration:add"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationTwitterOauthSettings {
    #[path]
    pub integration_id: String,
}
