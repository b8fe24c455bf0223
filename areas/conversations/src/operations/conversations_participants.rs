// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search conversation participant attributes.
#[operation(
    method = POST,
    path = "/api/v2/conversations/participants/attributes/search",
    output = models::JsonCursorSearchResponse,
    areas = ["conversations", "search"],
    effect = read,
    resend_safe = true,
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:participant:attributesview"],
    paging(cursors = ["cursor"], items = "results", param = "body.cursor", style = cursor)
)]
#[derive(Clone)]
pub struct PostConversationsParticipantsAttributesSearch {
    #[body]
    pub body: Payload<models::ConversationParticipantSearchRequest>,
}

/// Update a conversation's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct PatchConversationParticipant {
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
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/attributes",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationParticipantAttributes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ParticipantAttributes>,
}

/// Add to a participant's callbacks.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/callbacks",
    status = 201,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:callback:create"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantCallbacks {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Option<Payload<models::CreateCallbackOnConversationCommand>>,
}

/// Delete a participant's code.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/codes/{addCommunicationCode}",
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct DeleteConversationParticipantCode {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub add_communication_code: String,
}

/// Add to a participant's digits.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/digits",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantDigits {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Option<Payload<models::Digits>>,
}

/// Delete a participant's flagged reason.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/flaggedreason",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct DeleteConversationParticipantFlaggedreason {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Replace a participant's flagged reason.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/flaggedreason",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PutConversationParticipantFlaggedreason {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Add to a participant's internal message user communications.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/internalmessages/users/communications",
    output = models::MessagingConferResponse,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:internalMessaging:setupWithUser"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantInternalmessagesUsersCommunications {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::MessagingConferWithUserRequest>,
}

/// Replace a conversation's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/replace",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantReplace {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferRequest>,
}

/// Submit a participant's replace agent.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/replace/agent",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer",
        "conversation:communication:blindTransferAgent"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantReplaceAgent {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferToAgentRequest>,
}

/// Submit a participant's replace contact external.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/replace/contact/external",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer",
        "conversation:communication:blindTransferExternalContact"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantReplaceContactExternal {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferToExternalContactRequest>,
}

/// Submit a participant's replace external.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/replace/external",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer",
        "conversation:communication:blindTransferExternal"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantReplaceExternal {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferToExternalRequest>,
}

/// Submit a participant's replace queue.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/replace/queue",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer",
        "conversation:communication:blindTransferQueue"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantReplaceQueue {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferToQueueRequest>,
}

/// List a participant's secure IVR sessions.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/secureivrsessions",
    output = models::SecureSessionEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationParticipantSecureivrsessions {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Add to a participant's secure IVR sessions.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/secureivrsessions",
    output = models::SecureSession,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantSecureivrsessions {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Option<Payload<models::CreateSecureSession>>,
}

/// Get a participant's secure IVR session.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/secureivrsessions/{secureSessionId}",
    output = models::SecureSession,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationParticipantSecureivrsession {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub secure_session_id: String,
}

/// Transfer a conversation's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/transfer",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantTransfer {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::TransferToAddressRequest>,
}

/// Get a participant's wrap-up.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationParticipantWrapup {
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
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationParticipantWrapupcodes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}
