// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation key configurations.
#[operation(
    method = GET,
    path = "/api/v2/conversations/keyconfigurations",
    output = models::ConversationEncryptionConfigurationListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:encryptionKey:view"]
)]
#[derive(Clone)]
pub struct GetConversationsKeyconfigurations {}

/// Create a conversation key configuration.
#[operation(
    method = POST,
    path = "/api/v2/conversations/keyconfigurations",
    output = models::ConversationEncryptionConfiguration,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PostConversationsKeyconfigurations {
    #[body]
    pub body: Payload<models::ConversationEncryptionConfiguration>,
}

/// Validate conversation key configurations.
#[operation(
    method = POST,
    path = "/api/v2/conversations/keyconfigurations/validate",
    output = models::ConversationEncryptionConfiguration,
    areas = ["conversations"],
    effect = read,
    resend_safe = true,
    scopes = ["conversations"],
    any_permission = ["conversation:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PostConversationsKeyconfigurationsValidate {
    #[body]
    pub body: Payload<models::ConversationEncryptionConfiguration>,
}

/// Get a conversation key configuration.
#[operation(
    method = GET,
    path = "/api/v2/conversations/keyconfigurations/{keyconfigurationsId}",
    output = models::ConversationEncryptionConfiguration,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:encryptionKey:view"]
)]
#[derive(Clone)]
pub struct GetConversationsKeyconfiguration {
    #[path]
    pub keyconfigurations_id: String,
}

/// Replace a conversation key configuration.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/keyconfigurations/{keyconfigurationsId}",
    output = models::ConversationEncryptionConfiguration,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsKeyconfiguration {
    #[path]
    pub keyconfigurations_id: String,
    #[body]
    pub body: Payload<models::ConversationEncryptionConfiguration>,
}
