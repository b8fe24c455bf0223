// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a communication's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/screenshares/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsScreenshareParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/screenshares/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsScreenshareParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Replace a conversation screenshare's recording state.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/screenshares/{conversationId}/recordingstate",
    output = String,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:recording:pauseOthers"]
)]
#[derive(Clone)]
pub struct PutConversationsScreenshareRecordingstate {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::SetRecordingState>,
}
