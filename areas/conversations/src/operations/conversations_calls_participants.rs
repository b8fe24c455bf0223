// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Add to a conversation call's participants.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipants {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}

/// Submit a conversation call's participant user.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/user/{userId}",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:agentlessCall:add"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantsUserUserId {
    #[path]
    pub conversation_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}

/// Update a conversation call's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallParticipant {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::MediaParticipantRequest>,
}

/// Update a participant's attributes.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/attributes",
    output = models::ParticipantAttributes,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallParticipantAttributes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ParticipantAttributes>,
}

/// Barge a conversation call's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/barge",
    status = 201,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:call:barge"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantBarge {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Coach a conversation call's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/coach",
    status = 201,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:call:coach"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantCoach {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Update a participant's communication.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/communications/{communicationId}",
    output = models::Empty,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallParticipantCommunication {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::MediaParticipantRequest>,
}

/// Delete a communication's post flow action.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/communications/{communicationId}/postflowaction",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:call:deleteMandatoryPostFlowAction"]
)]
#[derive(Clone)]
pub struct DeleteConversationsCallParticipantCommunicationPostflowaction {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
}

/// Update a communication's post flow action.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/communications/{communicationId}/postflowaction",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:call:setMandatoryPostFlowAction"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallParticipantCommunicationPostflowaction {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::MandatoryPostCallActionInput>>,
}

/// Add to a communication's summaries.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/communications/{communicationId}/summaries",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantCommunicationSummaries {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// Replace a communication's UUI data.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/communications/{communicationId}/uuidata",
    output = models::Empty,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PutConversationsCallParticipantCommunicationUuidata {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::SetUuiDataRequest>,
}

/// Get a communication's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Delete a participant's consult.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/consult",
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct DeleteConversationsCallParticipantConsult {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Consult a conversation call's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/consult",
    output = models::ConsultTransferResponse,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallParticipantConsult {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ConsultTransferUpdate>,
}

/// Consult a conversation call's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/consult",
    output = models::ConsultTransferResponse,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:consultTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantConsult {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ConsultTransfer>,
}

/// Submit a participant's consult agent.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/consult/agent",
    output = models::ConsultTransferResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:consultTransfer",
        "conversation:communication:consultTransferAgent"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantConsultAgent {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ConsultTransferToAgent>,
}

/// Submit a participant's consult contact external.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/consult/contact/external",
    output = models::ConsultTransferResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:consultTransfer",
        "conversation:communication:consultTransferExternalContact"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantConsultContactExternal {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ConsultTransferToExternalContact>,
}

/// Submit a participant's consult external.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/consult/external",
    output = models::ConsultTransferResponse,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:consultTransfer",
        "conversation:communication:consultTransferExternal"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantConsultExternal {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ConsultTransferToExternal>,
}

/// Submit a participant's consult queue.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/consult/queue",
    output = models::ConsultTransferResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:consultTransfer",
        "conversation:communication:consultTransferQueue"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantConsultQueue {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ConsultTransferToQueue>,
}

/// Monitor a conversation call's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/monitor",
    status = 201,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:call:monitor"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantMonitor {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Replace a conversation call's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/replace",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantReplace {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferRequest>,
}

/// Submit a participant's snippet record.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/snippet/record",
    output = String,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:recording:snippetRecord"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantSnippetRecord {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::SnippetRecordingRequest>,
}

/// Update a participant's user.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/user/{userId}",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect", "conversation:agentlessCall:add"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallParticipantUserUserId {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::MediaParticipantRequest>,
}

/// Consult a participant's voice.
#[operation(
    method = POST,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/voice/consult",
    output = models::ConsultTransferResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:consultTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsCallParticipantVoiceConsult {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ConsultTransferToAddress>,
}

/// Get a participant's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallParticipantWrapup {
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
    path = "/api/v2/conversations/calls/{conversationId}/participants/{participantId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallParticipantWrapupcodes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}
