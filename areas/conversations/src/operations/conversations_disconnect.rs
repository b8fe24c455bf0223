// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

/// Disconnect a conversation.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/disconnect",
    output = String,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"],
    inverse(none = "it acts on a live conversation")
)]
#[derive(Clone)]
pub struct PostConversationDisconnect {
    #[path]
    pub conversation_id: String,
}
