// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a conversation messaging identity resolution integration Apple.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/apple/{integrationId}",
    output = models::AppleIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view", "messaging:identityResolutionApple:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIdentityresolutionIntegrationsAppleIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Replace a conversation messaging identity resolution integration Apple.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/apple/{integrationId}",
    output = models::AppleIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit", "messaging:identityResolutionApple:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingIdentityresolutionIntegrationsAppleIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::AppleIdentityResolutionConfig>,
}

/// Get a conversation messaging identity resolution integration Facebook.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/facebook/{integrationId}",
    output = models::FacebookIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view", "messaging:identityResolutionFacebook:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIdentityresolutionIntegrationsFacebookIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Replace a conversation messaging identity resolution integration Facebook.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/facebook/{integrationId}",
    output = models::FacebookIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit", "messaging:identityResolutionFacebook:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingIdentityresolutionIntegrationsFacebookIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::FacebookIdentityResolutionConfig>,
}

/// Get a conversation messaging identity resolution integration Instagram.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/instagram/{integrationId}",
    output = models::InstagramIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view", "messaging:identityResolutionInstagram:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIdentityresolutionIntegrationsInstagramIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Replace a conversation messaging identity resolution integration Instagram.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/instagram/{integrationId}",
    output = models::InstagramIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit", "messaging:identityResolutionInstagram:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingIdentityresolutionIntegrationsInstagramIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::InstagramIdentityResolutionConfig>,
}

/// Get a conversation messaging identity resolution integration open.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/open/{integrationId}",
    output = models::OpenMessagingIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view", "messaging:identityResolutionOpen:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIdentityresolutionIntegrationsOpenIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Replace a conversation messaging identity resolution integration open.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/open/{integrationId}",
    output = models::OpenMessagingIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit", "messaging:identityResolutionOpen:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingIdentityresolutionIntegrationsOpenIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::OpenMessagingIdentityResolutionConfig>,
}

/// Get a conversation messaging identity resolution integration Twitter.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/twitter/{integrationId}",
    output = models::TwitterIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view", "messaging:identityResolutionX:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIdentityresolutionIntegrationsTwitterIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Replace a conversation messaging identity resolution integration Twitter.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/twitter/{integrationId}",
    output = models::TwitterIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:XIntegration:edit", "messaging:identityResolutionX:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingIdentityresolutionIntegrationsTwitterIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::TwitterIdentityResolutionConfig>,
}

/// Get a conversation messaging identity resolution integration WhatsApp.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/whatsapp/{integrationId}",
    output = models::WhatsAppIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view", "messaging:identityResolutionWhatsApp:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIdentityresolutionIntegrationsWhatsappIntegrationId {
    #[path]
    pub integration_id: String,
}

/// Replace a conversation messaging identity resolution integration WhatsApp.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/identityresolution/integrations/whatsapp/{integrationId}",
    output = models::WhatsAppIdentityResolutionConfig,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:integration:edit", "messaging:identityResolutionWhatsApp:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingIdentityresolutionIntegrationsWhatsappIntegrationId {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::WhatsAppIdentityResolutionConfig>,
}
