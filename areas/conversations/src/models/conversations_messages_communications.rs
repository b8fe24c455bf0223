// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdditionalMessage {
    pub media_ids: Field<Vec<String>>,
    pub messaging_template: Field<Box<models::SendMessagingTemplateRequest>>,
    #[field(required)]
    pub text_body: Field<String>,
}

#[model]
pub struct AdditionalSocialMediaMessage {
    #[field(required)]
    pub in_reply_to_message_id: Field<String>,
    pub media_ids: Field<Vec<String>>,
    pub text_body: Field<String>,
}

#[model]
pub struct MessageMediaData {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub communication_id: Field<String>,
    pub content_length_bytes: Field<i64>,
    pub conversation_id: Field<String>,
    pub media_type: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::MessageMediaDataStatus>>,
    pub upload_url: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct MessageMediaListing {
    pub entities: Field<Vec<models::MessageMediaData>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct MessageMediaUploadData {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub upload_headers: Field<Map<String>>,
    pub upload_url: Field<String>,
}

#[model]
pub struct MessageTypingEventRequest {
    pub date_sent: Field<Timestamp>,
    #[field(required)]
    pub typing: Field<Box<models::ConversationEventTyping>>,
}

#[model]
pub struct SocialMediaMessageData {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub conversation_id: Field<String>,
    pub created_by: Field<Box<models::User>>,
    pub direction: Field<Open<enums::SocialMediaMessageDataDirection>>,
    pub from_address: Field<String>,
    pub messenger_type: Field<Open<enums::SocialMediaMessageDataMessengerType>>,
    #[field(read_only)]
    pub normalized_message: Field<Box<models::ConversationNormalizedMessage>>,
    #[field(read_only)]
    pub normalized_receipts: Field<Vec<models::ConversationNormalizedMessage>>,
    pub provider_message_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::SocialMediaMessageDataStatus>>,
    #[field(required)]
    pub timestamp: Field<Timestamp>,
    pub to_address: Field<String>,
}

#[model]
pub struct UploadMediaRequest {
    #[field(required)]
    pub content_length_bytes: Field<i64>,
    pub content_md5: Field<String>,
    #[field(required)]
    pub file_name: Field<String>,
}
