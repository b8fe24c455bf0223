// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Update a conversation message's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessageParticipant {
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
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/attributes",
    output = models::ParticipantAttributes,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessageParticipantAttributes {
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
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/communications/{communicationId}",
    output = models::Empty,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessageParticipantCommunication {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::MediaParticipantRequest>,
}

/// Add to a communication's summaries.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/communications/{communicationId}/summaries",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostConversationsMessageParticipantCommunicationSummaries {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// Get a communication's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsMessageParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Monitor a conversation message's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/monitor",
    status = 201,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:message:monitor"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageParticipantMonitor {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Update a participant's parking state.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/parkingstate",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:message:park"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessageParticipantParkingstate {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ParkingStateRequest>,
}

/// Replace a conversation message's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/replace",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageParticipantReplace {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferRequest>,
}

/// Get a participant's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsMessageParticipantWrapup {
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
    path = "/api/v2/conversations/messages/{conversationId}/participants/{participantId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsMessageParticipantWrapupcodes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}
