// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List conversations.
#[operation(
    method = GET,
    path = "/api/v2/conversations",
    output = models::ConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversations {
    #[query]
    pub communication_type: Option<String>,
}

/// Delete a conversation.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/{conversationId}",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct DeleteConversation {
    #[path]
    pub conversation_id: String,
}

/// Get a conversation.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:communication:view"]
)]
#[derive(Clone)]
pub struct GetConversation {
    #[path]
    pub conversation_id: String,
}
