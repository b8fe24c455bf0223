// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a conversation call's conference.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}/conference",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:conference:add"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallConference {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::UpdateConferenceRequest>,
}
