// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a conversation call user.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/user/{userId}",
    output = models::CreateCallResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:agentlessCall:add", "conversation:call:add"]
)]
#[derive(Clone)]
pub struct PostConversationsCallsUserUserId {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::CreateCallRequest>,
}
