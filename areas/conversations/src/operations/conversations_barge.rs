// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

/// Barge a conversation.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/barge",
    status = 201,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:call:barge"]
)]
#[derive(Clone)]
pub struct PostConversationBarge {
    #[path]
    pub conversation_id: String,
}
