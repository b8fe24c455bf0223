// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List conversation messaging integration open.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/open",
    output = models::OpenIntegrationEntityListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"],
    paging(
        item = models::OpenIntegration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsOpen {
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

/// Submit conversation messaging integration open.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/open",
    output = models::OpenIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:add"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsOpen {
    #[body]
    pub body: Payload<models::OpenIntegrationRequest>,
}

/// Submit conversation messaging integration open extension Google business profile.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofile {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get conversation messaging integration open extension Google business profile OAuth settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile/oauth/settings",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofileOauthSettings {}

/// Create a conversation messaging integration open extension Google business profile token.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile/tokens",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofileTokens {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a conversation messaging integration open extension Google business profile token.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile/tokens/{tokenId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofileToken {
    #[path]
    pub token_id: String,
}

/// Get a conversation messaging integration open extension Google business profile token's accounts.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile/tokens/{tokenId}/accounts",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofileTokenAccounts {
    #[path]
    pub token_id: String,
}

/// Delete a conversation messaging integration open extension Google business profile.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile/{integrationId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofileIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Get a conversation messaging integration open extension Google business profile.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile/{integrationId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofileIntegrationId {
    #[path]
    pub integration_id: String,
    #[query]
    pub expand: Option<String>,
}

/// Update a conversation messaging integration open extension Google business profile.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/integrations/open/extensions/googlebusinessprofile/{integrationId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingIntegrationsOpenExtensionsGooglebusinessprofileIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a conversation messaging integration open.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/integrations/open/{integrationId}",
    status = 204,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingIntegrationsOpenIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Get a conversation messaging integration open.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/open/{integrationId}",
    output = models::OpenIntegration,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsOpenIntegrationId {
    #[path]
    pub integration_id: String,
    #[query(values = ["supportedContent", "messagingSetting", "identityresolution"])]
    pub expand: Option<String>,
}

/// Update a conversation messaging integration open.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/integrations/open/{integrationId}",
    output = models::OpenIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingIntegrationsOpenIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::OpenIntegrationUpdateRequest>,
}
