// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation calls.
#[operation(
    method = GET,
    path = "/api/v2/conversations/calls",
    output = models::CallConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCalls {}

/// Create a conversation call.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls",
    output = models::CreateCallResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:conference:add"]
)]
#[derive(Clone)]
pub struct PostConversationsCalls {
    #[body]
    pub body: Payload<models::CreateCallRequest>,
}

/// Get a conversation call.
#[operation(
    method = GET,
    path = "/api/v2/conversations/calls/{conversationId}",
    output = models::CallConversation,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCall {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation call.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"],
    inverse(none = "it acts on a live conversation")
)]
#[derive(Clone)]
pub struct PatchConversationsCall {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}

/// Submit a conversation call.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostConversationsCall {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::CallCommand>,
}
