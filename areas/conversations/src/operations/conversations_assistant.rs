// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get a conversation's assistant copilot context.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/assistant/copilotcontext",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetConversationAssistantCopilotcontext {
    #[path]
    pub conversation_id: String,
}
