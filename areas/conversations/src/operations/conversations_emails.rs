// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation emails.
#[operation(
    method = GET,
    path = "/api/v2/conversations/emails",
    output = models::EmailConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmails {}

/// Create a conversation email.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails",
    output = models::EmailConversation,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:email:create"]
)]
#[derive(Clone)]
pub struct PostConversationsEmails {
    #[body]
    pub body: Payload<models::CreateEmailRequest>,
}

/// Submit conversation email agentless.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails/agentless",
    output = models::AgentlessEmailSendResponseDto,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:email:create", "conversation:agentlessEmail:send"]
)]
#[derive(Clone)]
pub struct PostConversationsEmailsAgentless {
    #[body]
    pub body: Payload<models::AgentlessEmailSendRequestDto>,
}

/// Get a conversation email.
#[operation(
    method = GET,
    path = "/api/v2/conversations/emails/{conversationId}",
    output = models::EmailConversation,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmail {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation email.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/emails/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"],
    inverse(none = "it acts on a live conversation")
)]
#[derive(Clone)]
pub struct PatchConversationsEmail {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}

/// Add to a conversation email's inbound messages.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails/{conversationId}/inboundmessages",
    output = models::EmailConversation,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostConversationsEmailInboundmessages {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::InboundMessageRequest>,
}

/// List a conversation email's messages.
#[operation(
    method = GET,
    path = "/api/v2/conversations/emails/{conversationId}/messages",
    output = models::EmailMessagePreviewListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmailMessages {
    #[path]
    pub conversation_id: String,
    #[query(default = false)]
    pub include_agentless_stitched_messages: Option<bool>,
}

/// Add to a conversation email's messages.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails/{conversationId}/messages",
    output = models::EmailMessageReply,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:email:send"]
)]
#[derive(Clone)]
pub struct PostConversationsEmailMessages {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::EmailMessage>,
}

/// Get a conversation email's message draft.
#[operation(
    method = GET,
    path = "/api/v2/conversations/emails/{conversationId}/messages/draft",
    output = models::EmailMessage,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmailMessagesDraft {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation email's message draft.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/emails/{conversationId}/messages/draft",
    output = models::EmailMessage,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsEmailMessagesDraft {
    #[path]
    pub conversation_id: String,
    #[query]
    pub auto_fill: Option<bool>,
    #[query]
    pub discard: Option<bool>,
    #[body]
    pub body: Option<Payload<models::DraftManipulationRequest>>,
}

/// Replace a conversation email's message draft.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/emails/{conversationId}/messages/draft",
    output = models::EmailMessage,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PutConversationsEmailMessagesDraft {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::EmailMessage>,
}

/// Copy a conversation email's message draft attachments.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails/{conversationId}/messages/draft/attachments/copy",
    output = models::EmailMessage,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostConversationsEmailMessagesDraftAttachmentsCopy {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::CopyAttachmentsRequest>,
}

/// Add to a conversation email's message draft attachment uploads.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails/{conversationId}/messages/draft/attachments/uploads",
    output = models::UploadAttachmentResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:emailAttachment:add"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostConversationsEmailMessagesDraftAttachmentsUploads {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::UploadAttachmentRequest>,
}

/// Delete a conversation email's message draft attachment.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/emails/{conversationId}/messages/draft/attachments/{attachmentId}",
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct DeleteConversationsEmailMessagesDraftAttachment {
    #[path]
    pub conversation_id: String,
    #[path]
    pub attachment_id: String,
}

/// Get a conversation email's message.
#[operation(
    method = GET,
    path = "/api/v2/conversations/emails/{conversationId}/messages/{messageId}",
    output = models::EmailMessage,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmailMessage {
    #[path]
    pub conversation_id: String,
    #[path]
    pub message_id: String,
}

/// Update a conversation email's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect", "conversation:email:park"]
)]
#[derive(Clone)]
pub struct PatchConversationsEmailParticipant {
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
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/attributes",
    output = models::ParticipantAttributes,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsEmailParticipantAttributes {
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
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/communications/{communicationId}",
    output = models::Empty,
    areas = ["conversations"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsEmailParticipantCommunication {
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
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmailParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsEmailParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Update a participant's parking state.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/parkingstate",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:email:park"]
)]
#[derive(Clone)]
pub struct PatchConversationsEmailParticipantParkingstate {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[body]
    pub body: Payload<models::ParkingStateRequest>,
}

/// Replace a conversation email's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/replace",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsEmailParticipantReplace {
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
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmailParticipantWrapup {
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
    path = "/api/v2/conversations/emails/{conversationId}/participants/{participantId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmailParticipantWrapupcodes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Reconnect a conversation email.
#[operation(
    method = POST,
    path = "/api/v2/conversations/emails/{conversationId}/reconnect",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:communication:reconnect"]
)]
#[derive(Clone)]
pub struct PostConversationsEmailReconnect {
    #[path]
    pub conversation_id: String,
}

/// Replace a conversation email's recording state.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/emails/{conversationId}/recordingstate",
    output = String,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:recording:pauseOthers"]
)]
#[derive(Clone)]
pub struct PutConversationsEmailRecordingstate {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::SetRecordingState>,
}

/// Get a conversation email's settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/emails/{conversationId}/settings",
    output = models::EmailsSettings,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsEmailSettings {
    #[path]
    pub conversation_id: String,
}
