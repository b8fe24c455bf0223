// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit conversation message inbound open.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/inbound/open",
    output = models::OpenNormalizedMessage,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    all_permissions = ["conversation:message:receive"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagesInboundOpen {
    #[body]
    pub body: Payload<models::OpenNormalizedMessage>,
}

/// Submit a conversation message's inbound open event.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{integrationId}/inbound/open/event",
    output = models::OpenEventNormalizedMessage,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:message:receive"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageInboundOpenEvent {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::OpenInboundNormalizedEvent>,
}

/// Submit a conversation message's inbound open message.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{integrationId}/inbound/open/message",
    output = models::OpenMessageNormalizedMessage,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:message:receive"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageInboundOpenMessage {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::OpenInboundNormalizedMessage>,
    #[query(default = false)]
    pub prefetch_conversation_id: Option<bool>,
}

/// Submit a conversation message's inbound open receipt.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{integrationId}/inbound/open/receipt",
    output = models::OpenReceiptNormalizedMessage,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:message:receive"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageInboundOpenReceipt {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::OpenInboundNormalizedReceipt>,
}

/// Submit a conversation message's inbound open structured response.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{integrationId}/inbound/open/structured/response",
    output = models::OpenStructuredResponseNormalizedMessage,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:message:receive"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageInboundOpenStructuredResponse {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Payload<models::OpenInboundStructuredResponseMessage>,
}
