// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a communication's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/socials/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsSocialParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[query(default = false)]
    pub provisional: Option<bool>,
}

/// Submit a communication's wrap-up.
#[operation(
    method = POST,
    path = "/api/v2/conversations/socials/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsSocialParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Replace a conversation social's recording state.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/socials/{conversationId}/recordingstate",
    output = String,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:recording:pauseOthers"]
)]
#[derive(Clone)]
pub struct PutConversationsSocialRecordingstate {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::SetRecordingState>,
}
