// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Submit a conversation's cobrowse.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/cobrowse",
    output = models::CobrowseWebMessagingSession,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:cobrowse:add", "conversation:cobrowseVoice:add"]
)]
#[derive(Clone)]
pub struct PostConversationCobrowse {
    #[path]
    pub conversation_id: String,
}
