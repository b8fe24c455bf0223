// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List conversation internal messages.
#[operation(
    method = GET,
    path = "/api/v2/conversations/internalmessages",
    output = models::InternalMessageConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:internalMessaging:view"]
)]
#[derive(Clone)]
pub struct GetConversationsInternalmessages {}

/// Get a conversation internal message.
#[operation(
    method = GET,
    path = "/api/v2/conversations/internalmessages/{conversationId}",
    output = models::InternalMessageConversation,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:internalMessaging:view"]
)]
#[derive(Clone)]
pub struct GetConversationsInternalmessage {
    #[path]
    pub conversation_id: String,
}
