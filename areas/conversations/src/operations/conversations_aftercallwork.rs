// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a participant's communication.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/aftercallwork/{conversationId}/participants/{participantId}/communications/{communicationId}",
    output = models::AfterCallWorkUpdate,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PatchConversationsAftercallworkConversationIdParticipantCommunication {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::AfterCallWorkUpdate>,
}
