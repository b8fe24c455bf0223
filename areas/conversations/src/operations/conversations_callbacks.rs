// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation callbacks.
#[operation(
    method = GET,
    path = "/api/v2/conversations/callbacks",
    output = models::CallbackConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallbacks {}

/// Update conversation callbacks.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/callbacks",
    output = models::PatchCallbackResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:callback:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallbacks {
    #[body]
    pub body: Payload<models::PatchCallbackRequest>,
}

/// Create a conversation callback.
#[operation(
    method = POST,
    path = "/api/v2/conversations/callbacks",
    output = Option<models::CreateCallbackResponse>,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:callback:create"]
)]
#[derive(Clone)]
pub struct PostConversationsCallbacks {
    #[body]
    pub body: Payload<models::CreateCallbackCommand>,
}

/// Disconnect conversation callbacks in bulk.
#[operation(
    method = POST,
    path = "/api/v2/conversations/callbacks/bulk/disconnect",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct PostConversationsCallbacksBulkDisconnect {
    #[body]
    pub body: Payload<models::BulkCallbackDisconnectRequest>,
}

/// Update conversation callbacks in bulk.
#[operation(
    method = POST,
    path = "/api/v2/conversations/callbacks/bulk/update",
    output = models::BulkCallbackPatchResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:callback:edit"]
)]
#[derive(Clone)]
pub struct PostConversationsCallbacksBulkUpdate {
    #[body]
    pub body: Payload<models::BulkCallbackPatchRequest>,
}

/// Get a conversation callback.
#[operation(
    method = GET,
    path = "/api/v2/conversations/callbacks/{conversationId}",
    output = models::CallbackConversation,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallback {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation callback.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/callbacks/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"],
    inverse(none = "it acts on a live conversation")
)]
#[derive(Clone)]
pub struct PatchConversationsCallback {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}

/// Update a conversation callback's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallbackParticipant {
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
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}/attributes",
    output = models::ParticipantAttributes,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallbackParticipantAttributes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ParticipantAttributes>,
}

/// Update a participant's communication.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}/communications/{communicationId}",
    output = models::Empty,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsCallbackParticipantCommunication {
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
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallbackParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsCallbackParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Replace a conversation callback's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}/replace",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsCallbackParticipantReplace {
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
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallbackParticipantWrapup {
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
    path = "/api/v2/conversations/callbacks/{conversationId}/participants/{participantId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallbackParticipantWrapupcodes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Replace a conversation callback's recording state.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/callbacks/{conversationId}/recordingstate",
    output = String,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:recording:pauseOthers"]
)]
#[derive(Clone)]
pub struct PutConversationsCallbackRecordingstate {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::SetRecordingState>,
}
