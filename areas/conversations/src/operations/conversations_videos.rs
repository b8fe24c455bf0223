// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// Create a conversation video meeting.
#[operation(
    method = POST,
    path = "/api/v2/conversations/videos/meetings",
    output = models::MeetingIdRecord,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["video:video:access"]
)]
#[derive(Clone)]
pub struct PostConversationsVideosMeetings {
    #[body]
    pub body: Payload<models::GenerateMeetingIdRequest>,
}

/// Get a conversation video meeting.
#[operation(
    method = GET,
    path = "/api/v2/conversations/videos/meetings/{meetingId}",
    output = models::MeetingIdRecord,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["video:video:access"]
)]
#[derive(Clone)]
pub struct GetConversationsVideosMeeting {
    #[path]
    pub meeting_id: String,
}

/// Get a conversation video's details.
#[operation(
    method = GET,
    path = "/api/v2/conversations/videos/{conferenceId}/details",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetConversationsVideoDetails {
    #[path]
    pub conference_id: String,
}

/// Submit a conversation video's agent conference communication.
#[operation(
    method = POST,
    path = "/api/v2/conversations/videos/{conversationId}/agentconference/communications/{communicationId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostConversationsVideoAgentconferenceCommunication {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
}

/// Get a communication's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/videos/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsVideoParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/videos/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsVideoParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Replace a conversation video's recording state.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/videos/{conversationId}/recordingstate",
    output = String,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:recording:pauseOthers"]
)]
#[derive(Clone)]
pub struct PutConversationsVideoRecordingstate {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::SetRecordingState>,
}
