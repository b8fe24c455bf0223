// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ContentButtonResponse {
    pub id: Field<String>,
    #[field(required)]
    pub payload: Field<String>,
    #[field(required)]
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ContentButtonResponseType>>,
}

#[model]
pub struct OpenContentAttachment {
    pub id: Field<String>,
    pub filename: Field<String>,
    #[field(required)]
    pub media_type: Field<Open<enums::OpenContentAttachmentMediaType>>,
    #[field(required)]
    pub mime: Field<String>,
    pub sha256: Field<String>,
    pub text: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct OpenEvent {
    #[field(required)]
    pub event_type: Field<Open<enums::OpenEventEventType>>,
}

#[model]
pub struct OpenEventNormalizedMessage {
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenMessagingChannel>>,
    pub events: Field<Vec<models::OpenMessageEvent>>,
    #[field(required)]
    pub r#type: Field<Open<enums::OpenEventNormalizedMessageType>>,
}

#[model]
pub struct OpenInboundMessageContent {
    pub attachment: Field<Box<models::OpenContentAttachment>>,
}

#[model]
pub struct OpenInboundMessageMessagingChannel {
    #[field(required)]
    pub from: Field<Box<models::OpenMessagingFromRecipient>>,
    pub message_id: Field<String>,
    pub metadata: Field<Box<models::ConversationChannelMetadata>>,
    #[field(required)]
    pub time: Field<Timestamp>,
}

#[model]
pub struct OpenInboundMessagingChannel {
    #[field(required)]
    pub from: Field<Box<models::OpenMessagingFromRecipient>>,
    #[field(required)]
    pub time: Field<Timestamp>,
}

#[model]
pub struct OpenInboundMessagingReceiptChannel {
    #[field(required)]
    pub time: Field<Timestamp>,
    #[field(required)]
    pub to: Field<Box<models::OpenMessagingToRecipient>>,
}

#[model]
pub struct OpenInboundNormalizedEvent {
    #[field(required)]
    pub channel: Field<Box<models::OpenInboundMessagingChannel>>,
    #[field(required)]
    pub events: Field<Vec<models::OpenEvent>>,
}

#[model]
pub struct OpenInboundNormalizedMessage {
    #[field(required)]
    pub channel: Field<Box<models::OpenInboundMessageMessagingChannel>>,
    pub content: Field<Vec<models::OpenInboundMessageContent>>,
    pub metadata: Field<Map<String>>,
    pub text: Field<String>,
}

#[model]
pub struct OpenInboundNormalizedReceipt {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenInboundMessagingReceiptChannel>>,
    pub is_final_receipt: Field<bool>,
    pub reasons: Field<Vec<models::ConversationReason>>,
    #[field(required)]
    pub status: Field<Open<enums::OpenInboundNormalizedReceiptStatus>>,
}

#[model]
pub struct OpenInboundStructuredResponseMessage {
    #[field(required)]
    pub button_response: Field<Box<models::ContentButtonResponse>>,
    #[field(required)]
    pub channel: Field<Box<models::OpenInboundMessageMessagingChannel>>,
    #[field(required)]
    pub originating_message_id: Field<String>,
}

#[model]
pub struct OpenInboundStructuredResponseNormalizedMessageContent {
    pub button_response: Field<Box<models::ContentButtonResponse>>,
    #[field(required)]
    pub content_type: Field<Open<enums::OpenInboundStructuredResponseNormalizedMessageContentContentType>>,
}

#[model]
pub struct OpenMessageContent {
    pub attachment: Field<Box<models::ConversationContentAttachment>>,
    #[field(required)]
    pub content_type: Field<Open<enums::OpenMessageContentContentType>>,
}

#[model]
pub struct OpenMessageEvent {
    #[field(required)]
    pub event_type: Field<Open<enums::OpenMessageEventEventType>>,
    pub typing: Field<Box<models::ConversationEventTyping>>,
}

#[model]
pub struct OpenMessageNormalizedMessage {
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenMessagingChannel>>,
    pub content: Field<Vec<models::OpenMessageContent>>,
    pub conversation_id: Field<String>,
    pub metadata: Field<Map<String>>,
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::OpenMessageNormalizedMessageType>>,
}

#[model]
pub struct OpenMessagingChannel {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub from: Field<Box<models::OpenMessagingFromRecipient>>,
    pub message_id: Field<String>,
    pub metadata: Field<Box<models::ConversationChannelMetadata>>,
    #[field(read_only)]
    pub platform: Field<Open<enums::OpenMessagingChannelPlatform>>,
    #[field(required)]
    pub time: Field<Timestamp>,
    #[field(required)]
    pub to: Field<Box<models::OpenMessagingToRecipient>>,
    pub r#type: Field<Open<enums::OpenMessagingChannelType>>,
}

#[model]
pub struct OpenMessagingFromRecipient {
    #[field(required)]
    pub id: Field<String>,
    pub email: Field<String>,
    pub first_name: Field<String>,
    #[field(required)]
    pub id_type: Field<Open<enums::OpenMessagingFromRecipientIdType>>,
    #[field(read_only)]
    pub image: Field<String>,
    pub last_name: Field<String>,
    pub nickname: Field<String>,
}

#[model]
pub struct OpenMessagingToRecipient {
    #[field(required)]
    pub id: Field<String>,
    pub email: Field<String>,
    #[field(read_only)]
    pub first_name: Field<String>,
    #[field(read_only)]
    pub id_type: Field<Open<enums::OpenMessagingToRecipientIdType>>,
    #[field(read_only)]
    pub image: Field<String>,
    #[field(read_only)]
    pub last_name: Field<String>,
    #[field(read_only)]
    pub nickname: Field<String>,
}

#[model]
pub struct OpenNormalizedMessage {
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenMessagingChannel>>,
    pub content: Field<Vec<models::OpenMessageContent>>,
    pub direction: Field<Open<enums::OpenNormalizedMessageDirection>>,
    pub is_final_receipt: Field<bool>,
    pub metadata: Field<Map<String>>,
    pub reasons: Field<Vec<models::ConversationReason>>,
    pub status: Field<Open<enums::OpenNormalizedMessageStatus>>,
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::OpenNormalizedMessageType>>,
}

#[model]
pub struct OpenReceiptNormalizedMessage {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenMessagingChannel>>,
    #[field(required)]
    pub direction: Field<Open<enums::OpenReceiptNormalizedMessageDirection>>,
    pub is_final_receipt: Field<bool>,
    pub reasons: Field<Vec<models::ConversationReason>>,
    #[field(required)]
    pub status: Field<Open<enums::OpenReceiptNormalizedMessageStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::OpenReceiptNormalizedMessageType>>,
}

#[model]
pub struct OpenStructuredResponseNormalizedMessage {
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenMessagingChannel>>,
    pub content: Field<Vec<models::OpenInboundStructuredResponseNormalizedMessageContent>>,
    pub direction: Field<Open<enums::OpenStructuredResponseNormalizedMessageDirection>>,
    pub metadata: Field<Map<String>>,
    #[field(required)]
    pub r#type: Field<Open<enums::OpenStructuredResponseNormalizedMessageType>>,
}
