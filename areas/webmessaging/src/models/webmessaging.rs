// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ButtonComponent {
    pub actions: Field<Box<models::ContentActions>>,
    pub title: Field<String>,
}

#[model]
pub struct ContentActions {
    pub textback: Field<String>,
    pub url: Field<String>,
    pub url_target: Field<String>,
}

#[model]
pub struct ContentCard {
    #[field(required)]
    pub actions: Field<Vec<models::ContentCardAction>>,
    pub default_action: Field<Box<models::ContentCardAction>>,
    pub description: Field<String>,
    pub image: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    pub video: Field<String>,
}

#[model]
pub struct ContentCardAction {
    pub payload: Field<String>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::ContentCardActionType>>,
    pub url: Field<String>,
}

#[model]
pub struct ContentCarousel {
    #[field(required)]
    pub cards: Field<Vec<models::ContentCard>>,
}

#[model]
pub struct ContentDatePicker {
    #[field(required)]
    pub available_times: Field<Vec<models::ContentDatePickerAvailableTime>>,
    pub date_maximum: Field<Timestamp>,
    pub date_minimum: Field<Timestamp>,
    pub image_url: Field<String>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct ContentDatePickerAvailableTime {
    pub date_time: Field<Timestamp>,
    pub duration: Field<i64>,
}

#[model]
pub struct PushDeviceInsertRequest {
    #[field(required)]
    pub device_token: Field<String>,
    #[field(required)]
    pub device_type: Field<Open<enums::PushDeviceInsertRequestDeviceType>>,
    #[field(required)]
    pub language: Field<String>,
    #[field(required)]
    pub notification_provider: Field<Open<enums::PushDeviceInsertRequestNotificationProvider>>,
}

#[model]
pub struct PushDeviceUpdateRequest {
    pub device_token: Field<String>,
    pub language: Field<String>,
}

#[model]
pub struct Reason {
    pub code: Field<Open<enums::ReasonCode>>,
    #[field(required)]
    pub message: Field<String>,
}

#[model]
pub struct RecipientAdditionalIdentifier {
    #[field(required, read_only)]
    pub r#type: Field<Open<enums::RecipientAdditionalIdentifierType>>,
    #[field(required, read_only)]
    pub value: Field<String>,
}

#[model]
pub struct WebMessagingAttachment {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub file_size: Field<i64>,
    #[field(read_only)]
    pub filename: Field<String>,
    #[field(read_only)]
    pub media_type: Field<Open<enums::WebMessagingAttachmentMediaType>>,
    #[field(read_only)]
    pub mime: Field<String>,
    #[field(read_only)]
    pub sha256: Field<String>,
    #[field(read_only)]
    pub text: Field<String>,
    #[field(read_only)]
    pub url: Field<String>,
}

#[model]
pub struct WebMessagingButtonResponse {
    pub id: Field<String>,
    #[field(required)]
    pub originating_message_id: Field<String>,
    #[field(required)]
    pub payload: Field<String>,
    #[field(required)]
    pub text: Field<String>,
    pub r#type: Field<Open<enums::WebMessagingButtonResponseType>>,
}

#[model]
pub struct WebMessagingChannel {
    #[field(read_only)]
    pub from: Field<Box<models::WebMessagingRecipient>>,
    #[field(read_only)]
    pub message_id: Field<String>,
    #[field(read_only)]
    pub time: Field<Timestamp>,
    #[field(read_only)]
    pub to: Field<Box<models::WebMessagingRecipient>>,
}

#[model]
pub struct WebMessagingContent {
    #[field(read_only)]
    pub attachment: Field<Box<models::WebMessagingAttachment>>,
    pub button_response: Field<Box<models::WebMessagingButtonResponse>>,
    pub card: Field<Box<models::ContentCard>>,
    pub carousel: Field<Box<models::ContentCarousel>>,
    #[field(read_only)]
    pub content_type: Field<Open<enums::WebMessagingContentContentType>>,
    pub date_picker: Field<Box<models::ContentDatePicker>>,
    pub form: Field<Box<models::ConversationContentForm>>,
    pub generic: Field<Box<models::WebMessagingGeneric>>,
    pub list_picker: Field<Box<models::ConversationContentListPicker>>,
    pub quick_reply: Field<Box<models::WebMessagingQuickReply>>,
}

#[model]
pub struct WebMessagingEvent {
    pub co_browse: Field<Box<models::WebMessagingEventCoBrowse>>,
    #[field(required)]
    pub event_type: Field<Open<enums::WebMessagingEventEventType>>,
    pub presence: Field<Box<models::WebMessagingEventPresence>>,
    pub video: Field<Box<models::WebMessagingEventVideo>>,
}

#[model]
pub struct WebMessagingEventCoBrowse {
    pub session_id: Field<String>,
    pub session_join_token: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::WebMessagingEventCoBrowseType>>,
}

#[model]
pub struct WebMessagingEventPresence {
    #[field(required)]
    pub r#type: Field<Open<enums::WebMessagingEventPresenceType>>,
}

#[model]
pub struct WebMessagingEventVideo {
    pub jwt: Field<String>,
    pub offering_id: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::WebMessagingEventVideoType>>,
}

#[model]
pub struct WebMessagingGeneric {
    pub actions: Field<Box<models::ContentActions>>,
    pub components: Field<Vec<models::ButtonComponent>>,
    pub description: Field<String>,
    pub image: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct WebMessagingMessage {
    pub id: Field<String>,
    pub channel: Field<Box<models::WebMessagingChannel>>,
    pub content: Field<Vec<models::WebMessagingContent>>,
    pub direction: Field<Open<enums::WebMessagingMessageDirection>>,
    pub events: Field<Vec<models::WebMessagingEvent>>,
    pub metadata: Field<Map<String>>,
    pub originating_entity: Field<Open<enums::WebMessagingMessageOriginatingEntity>>,
    #[field(read_only)]
    pub reasons: Field<Vec<models::Reason>>,
    #[field(read_only)]
    pub status: Field<Open<enums::WebMessagingMessageStatus>>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::WebMessagingMessageType>>,
}

#[model]
pub struct WebMessagingMessageEntityList {
    pub entities: Field<Vec<models::WebMessagingMessage>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct WebMessagingQuickReply {
    pub action: Field<Open<enums::WebMessagingQuickReplyAction>>,
    pub image: Field<String>,
    #[field(required)]
    pub payload: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct WebMessagingRecipient {
    #[field(read_only)]
    pub additional_ids: Field<Vec<models::RecipientAdditionalIdentifier>>,
    #[field(read_only)]
    pub first_name: Field<String>,
    #[field(read_only)]
    pub image: Field<String>,
    #[field(read_only)]
    pub last_name: Field<String>,
    #[field(read_only)]
    pub nickname: Field<String>,
}
