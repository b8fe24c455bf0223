// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation messaging integration WhatsApp.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/whatsapp",
    output = models::WhatsAppIntegrationEntityListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"],
    paging(
        item = models::WhatsAppIntegration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsWhatsapp {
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

/// Submit conversation messaging integration WhatsApp.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/whatsapp",
    output = models::WhatsAppIntegration,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["messaging"],
    all_permissions = ["messaging:whatsappIntegration:add"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsWhatsapp {
    #[body]
    pub body: Payload<models::WhatsAppIntegrationRequest>,
}

/// Submit conversation messaging integration WhatsApp embedded signup.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/integrations/whatsapp/embeddedsignup",
    output = models::WhatsAppIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:whatsappIntegration:add"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagingIntegrationsWhatsappEmbeddedsignup {
    #[body]
    pub body: Payload<models::WhatsAppEmbeddedSignupIntegrationRequest>,
}

/// Update a conversation messaging integration WhatsApp embedded signup.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/integrations/whatsapp/embeddedsignup/{integrationId}",
    output = models::WhatsAppIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingIntegrationsWhatsappEmbeddedsignupIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::WhatsAppEmbeddedSignupIntegrationActivationRequest>,
}

/// Delete a conversation messaging integration WhatsApp.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/integrations/whatsapp/{integrationId}",
    output = Option<models::WhatsAppIntegration>,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingIntegrationsWhatsappIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Get a conversation messaging integration WhatsApp.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations/whatsapp/{integrationId}",
    output = models::WhatsAppIntegration,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrationsWhatsappIntegrationId {
    #[path]
    pub integration_id: String,
    #[query(values = ["supportedContent", "messagingSetting", "identityresolution"])]
    pub expand: Option<String>,
}

/// Update a conversation messaging integration WhatsApp.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/integrations/whatsapp/{integrationId}",
    output = models::WhatsAppIntegration,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingIntegrationsWhatsappIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::WhatsAppIntegrationUpdateRequest>,
}
