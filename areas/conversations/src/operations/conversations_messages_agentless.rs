// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit conversation message agentless.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/agentless",
    output = Option<models::SendAgentlessOutboundMessageResponse>,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:message:create"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagesAgentless {
    #[body]
    pub body: Payload<models::SendAgentlessOutboundMessageRequest>,
    #[query(default = false)]
    pub use_normalized_message: Option<bool>,
}
