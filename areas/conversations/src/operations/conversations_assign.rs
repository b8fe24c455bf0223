// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Assign a conversation.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/assign",
    output = String,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:call:pull", "conversation:call:assign", "conversation:callback:pull",
        "conversation:callback:assign", "conversation:webchat:pull", "conversation:webchat:assign",
        "conversation:email:pull", "conversation:email:assign", "conversation:message:pull",
        "conversation:message:assign"]
)]
#[derive(Clone)]
pub struct PostConversationAssign {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::ConversationUser>,
}
