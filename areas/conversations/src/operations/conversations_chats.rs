// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation chats.
#[operation(
    method = GET,
    path = "/api/v2/conversations/chats",
    output = models::ChatConversationEntityListing,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsChats {}

/// Create a conversation chat.
#[operation(
    method = POST,
    path = "/api/v2/conversations/chats",
    output = models::ChatConversation,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    all_permissions = ["conversation:webchat:create"]
)]
#[derive(Clone)]
pub struct PostConversationsChats {
    #[body]
    pub body: Payload<models::CreateWebChatRequest>,
}

/// Get a conversation chat.
#[operation(
    method = GET,
    path = "/api/v2/conversations/chats/{conversationId}",
    output = models::ChatConversation,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsChat {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation chat.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/chats/{conversationId}",
    output = models::Conversation,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:disconnect"],
    inverse(none = "it acts on a live conversation")
)]
#[derive(Clone)]
pub struct PatchConversationsChat {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Conversation>,
}

/// Add to a communication's messages.
#[operation(
    method = POST,
    path = "/api/v2/conversations/chats/{conversationId}/communications/{communicationId}/messages",
    output = models::WebChatMessage,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct PostConversationsChatCommunicationMessages {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::CreateWebChatMessageRequest>,
}

/// Submit a communication's typing.
#[operation(
    method = POST,
    path = "/api/v2/conversations/chats/{conversationId}/communications/{communicationId}/typing",
    output = models::WebChatTyping,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct PostConversationsChatCommunicationTyping {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
}

/// List a conversation chat's messages.
#[operation(
    method = GET,
    path = "/api/v2/conversations/chats/{conversationId}/messages",
    output = models::WebChatMessageEntityList,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsChatMessages {
    #[path]
    pub conversation_id: String,
    #[query]
    pub after: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(default = 100)]
    pub max_results: Option<i64>,
}

/// Get a conversation chat's message.
#[operation(
    method = GET,
    path = "/api/v2/conversations/chats/{conversationId}/messages/{messageId}",
    output = models::WebChatMessage,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsChatMessage {
    #[path]
    pub conversation_id: String,
    #[path]
    pub message_id: String,
}

/// Update a conversation chat's participant.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup", "conversation:call:record",
        "conversation:communication:disconnect"]
)]
#[derive(Clone)]
pub struct PatchConversationsChatParticipant {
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
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}/attributes",
    output = models::ParticipantAttributes,
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsChatParticipantAttributes {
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
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}/communications/{communicationId}",
    output = models::Empty,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PatchConversationsChatParticipantCommunication {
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
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsChatParticipantCommunicationWrapup {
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
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}/communications/{communicationId}/wrapup",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:participant:wrapup"]
)]
#[derive(Clone)]
pub struct PostConversationsChatParticipantCommunicationWrapup {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Option<Payload<models::WrapupInput>>,
}

/// Replace a conversation chat's participant.
#[operation(
    method = POST,
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}/replace",
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:communication:blindTransfer"]
)]
#[derive(Clone)]
pub struct PostConversationsChatParticipantReplace {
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
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}/wrapup",
    output = models::AssignedWrapupCode,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsChatParticipantWrapup {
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
    path = "/api/v2/conversations/chats/{conversationId}/participants/{participantId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsChatParticipantWrapupcodes {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Replace a conversation chat's recording state.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/chats/{conversationId}/recordingstate",
    output = String,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:recording:pauseOthers"]
)]
#[derive(Clone)]
pub struct PutConversationsChatRecordingstate {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::SetRecordingState>,
}
