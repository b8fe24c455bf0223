// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a conversation message's details.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/{messageId}/details",
    output = models::MessageData,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:message:view", "conversation:webmessaging:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessageDetails {
    #[path]
    pub message_id: String,
    #[query(default = false)]
    pub use_normalized_message: Option<bool>,
}
