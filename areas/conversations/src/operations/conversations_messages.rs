// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation messages.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages",
    output = models::MessageConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsMessages {}

/// Create a conversation message.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages",
    output = models::CreateOutboundMessagingConversationResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:message:create"]
)]
#[derive(Clone)]
pub struct PostConversationsMessages {
    #[body]
    pub body: Payload<models::CreateOutboundMessagingConversationRequest>,
}

/// Get a conversation message.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/{conversationId}",
    output = models::MessageConversation,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsMessage {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation message.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messages/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect", "conversation:message:park"],
    inverse(none = "it acts on a live conversation")
)]
#[derive(Clone)]
pub struct PatchConversationsMessage {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}
