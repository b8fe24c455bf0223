// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a chat message.
#[operation(
    method = GET,
    path = "/api/v2/chats/messages/{messageId}",
    output = models::ChatMessageResponse,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:1on1Message:view", "chat:room:view"]
)]
#[derive(Clone)]
pub struct GetChatsMessage {
    #[path]
    pub message_id: String,
}

/// Replace a chat message's reactions.
#[operation(
    method = PUT,
    path = "/api/v2/chats/messages/{messageId}/reactions",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:reactions:edit"]
)]
#[derive(Clone)]
pub struct PutChatsMessageReactions {
    #[path]
    pub message_id: String,
    #[body]
    pub body: Payload<models::ChatReactionUpdate>,
}
