// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a communication's messages.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/communications/{communicationId}/messages",
    output = Option<models::MessageData>,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:message:create", "conversation:webmessaging:create"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageCommunicationMessages {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::AdditionalMessage>,
    #[query(default = false)]
    pub use_normalized_message: Option<bool>,
}

/// List a communication's message media.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/{conversationId}/communications/{communicationId}/messages/media",
    output = models::MessageMediaListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:messageMedia:view"],
    paging(
        item = models::MessageMediaData,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessageCommunicationMessagesMedia {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[query(values = ["uploading", "valid", "invalid"])]
    pub status: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Submit a communication's message media.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/communications/{communicationId}/messages/media",
    output = models::MessageMediaData,
    status = 202,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations"],
    any_permission = ["conversation:message:create", "conversation:webmessaging:create",
        "conversation:socialmedia:create"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageCommunicationMessagesMedia {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
}

/// Add to a communication's message media uploads.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/communications/{communicationId}/messages/media/uploads",
    output = models::MessageMediaUploadData,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:message:create", "conversation:webmessaging:create",
        "conversation:socialmedia:create"],
    upload(headers = "uploadHeaders", url = "uploadUrl")
)]
#[derive(Clone)]
pub struct PostConversationsMessageCommunicationMessagesMediaUploads {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::UploadMediaRequest>,
}

/// Get a communication's message media.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/{conversationId}/communications/{communicationId}/messages/media/{mediaId}",
    output = models::MessageMediaData,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:message:view", "conversation:webmessaging:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessageCommunicationMessagesMediaMediaId {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[path]
    pub media_id: String,
}

/// Add to a communication's social media messages.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/communications/{communicationId}/socialmedia/messages",
    output = models::SocialMediaMessageData,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:socialmedia:create"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageCommunicationSocialmediaMessages {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::AdditionalSocialMediaMessage>,
}

/// Submit a communication's typing.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messages/{conversationId}/communications/{communicationId}/typing",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:message:create", "conversation:webmessaging:create"]
)]
#[derive(Clone)]
pub struct PostConversationsMessageCommunicationTyping {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::MessageTypingEventRequest>,
}
