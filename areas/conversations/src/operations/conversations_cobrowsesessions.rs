// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation cobrowse sessions.
#[operation(
    method = GET,
    path = "/api/v2/conversations/cobrowsesessions",
    output = models::CobrowseConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCobrowsesessions {}

/// Get a conversation cobrowse session.
#[operation(
    method = GET,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}",
    output = models::CobrowseConversation,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCobrowsesession {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation cobrowse session.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"],
    inverse(none = "it acts on a live conversation")
)]
#[derive(Clone)]
pub struct PatchConversationsCobrowsesession {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}

/// Update a conversation cobrowse session's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct PatchConversationsCobrowsesessionParticipant {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Option<Payload<models::MediaParticipantRequest>>,
}

/// Update a participant's attributes.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}/attributes",
    output = models::ParticipantAttributes,
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsCobrowsesessionParticipantAttributes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Option<Payload<models::ParticipantAttributes>>,
}

/// Update a participant's communication.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}/communications/{communicationId}",
    output = models::Empty,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsCobrowsesessionParticipantCommunication {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::MediaParticipantRequest>,
}

/// Get a communication's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCobrowsesessionParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsCobrowsesessionParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Replace a conversation cobrowse session's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}/replace",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsCobrowsesessionParticipantReplace {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Option<Payload<models::TransferRequest>>,
}

/// Get a participant's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCobrowsesessionParticipantWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[query(default = false)]
    pub provisional: Option<bool>,
}

/// List a participant's wrap-up codes.
#[operation(
    method = GET,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/participants/{participantId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCobrowsesessionParticipantWrapupcodes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Replace a conversation cobrowse session's recording state.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/cobrowsesessions/{conversationId}/recordingstate",
    output = String,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:recording:pauseOthers"]
)]
#[derive(Clone)]
pub struct PutConversationsCobrowsesessionRecordingstate {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::SetRecordingState>,
}
