// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a conversation message's messages in bulk.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/messages/bulk",
    output = models::TextMessageListing,
    areas = ["conversations"],
    effect = read,
    resend_safe = true,
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:message:view", "conversation:webmessaging:view"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageMessagesBulk {
    #[path]
    pub conversation_id: String,
    #[query(default = false)]
    pub use_normalized_message: Option<bool>,
    #[body]
    pub body: Option<Payload<Vec<String>>>,
}

/// Get a conversation message's message.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/{conversationId}/messages/{messageId}",
    output = models::MessageData,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:message:view", "conversation:webmessaging:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessageMessage {
    #[path]
    pub conversation_id: String,
    #[path]
    pub message_id: String,
    #[query(default = false)]
    pub use_normalized_message: Option<bool>,
}
