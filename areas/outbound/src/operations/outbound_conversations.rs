// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

/// Submit an outbound conversation's DNC.
#[operation(
    method = POST,
    path = "/api/v2/outbound/conversations/{conversationId}/dnc",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:add"]
)]
#[derive(Clone)]
pub struct PostOutboundConversationDnc {
    #[path]
    pub conversation_id: String,
}
