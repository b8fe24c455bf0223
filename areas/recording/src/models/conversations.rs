// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Annotation {
    pub id: Field<String>,
    pub name: Field<String>,
    pub absolute_duration_ms: Field<i64>,
    pub absolute_location: Field<i64>,
    #[field(read_only)]
    pub annotations: Field<Vec<models::Annotation>>,
    pub description: Field<String>,
    pub duration_ms: Field<i64>,
    pub location: Field<i64>,
    #[field(read_only)]
    pub realtime_location: Field<i64>,
    #[field(read_only)]
    pub reason: Field<Open<enums::AnnotationReason>>,
    pub recording_duration_ms: Field<i64>,
    pub recording_location: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<String>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct ButtonResponse {
    pub message_type: Field<Open<enums::ButtonResponseMessageType>>,
    pub originating_message_id: Field<String>,
    pub payload: Field<String>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::ButtonResponseType>>,
}

#[model]
pub struct Card {
    pub actions: Field<Vec<models::CardAction>>,
    pub default_action: Field<Box<models::CardAction>>,
    pub description: Field<String>,
    pub title: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct CardAction {
    pub is_selected: Field<bool>,
    pub payload: Field<String>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::CardActionType>>,
    pub url: Field<String>,
}

#[model]
pub struct ChatMessage {
    pub id: Field<String>,
    pub body: Field<String>,
    pub body_type: Field<Open<enums::ChatMessageBodyType>>,
    pub chat: Field<String>,
    pub from: Field<String>,
    pub message: Field<String>,
    pub participant_purpose: Field<String>,
    pub sender_communication_id: Field<String>,
    pub to: Field<String>,
    pub r#type: Field<String>,
    pub user: Field<Box<models::ChatMessageUser>>,
    pub utc: Field<String>,
}

#[model]
pub struct ChatMessageUser {
    pub id: Field<String>,
    pub name: Field<String>,
    pub display_name: Field<String>,
    pub images: Field<Vec<models::Image>>,
    pub username: Field<String>,
}

#[model]
pub struct DatePicker {
    pub id: Field<String>,
    #[field(required)]
    pub date_picker_available_date_times: Field<Vec<models::DatePickerAvailableDateTime>>,
    pub date_selected: Field<Timestamp>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct DatePickerAvailableDateTime {
    pub date_time: Field<Timestamp>,
    pub duration: Field<i64>,
}

#[model]
pub struct EmailAttachment {
    pub name: Field<String>,
    pub attachment_id: Field<String>,
    pub content_length: Field<i64>,
    pub content_path: Field<String>,
    pub content_type: Field<String>,
}

#[model]
pub struct InteractiveApplication {
    pub name: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct ListPicker {
    pub id: Field<String>,
    pub header: Field<String>,
    #[field(required)]
    pub sections: Field<Vec<models::ListPickerSection>>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct ListPickerItem {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub selected: Field<bool>,
    pub subtitle: Field<String>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct ListPickerSection {
    #[field(required)]
    pub items: Field<Vec<models::ListPickerItem>>,
    #[field(required)]
    pub multiple_selection: Field<bool>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct MediaResult {
    pub media_uri: Field<String>,
    pub waveform_data: Field<Vec<Decimal>>,
}

#[model]
pub struct MessageMediaAttachment {
    pub id: Field<String>,
    pub name: Field<String>,
    pub content_length: Field<i64>,
    pub media_type: Field<Open<enums::MessageMediaAttachmentMediaType>>,
    pub url: Field<String>,
}

#[model]
pub struct MessageStickerAttachment {
    pub id: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct PaymentLineItem {
    pub name: Field<String>,
    pub price: Field<Decimal>,
}

#[model]
pub struct PaymentRequest {
    pub country_code: Field<String>,
    pub currency_code: Field<String>,
    pub line_items: Field<Vec<models::PaymentLineItem>>,
    #[field(required)]
    pub order_total: Field<Decimal>,
    pub payment_platform: Field<Open<enums::PaymentRequestPaymentPlatform>>,
    pub shipping_options: Field<Vec<models::PaymentLineItem>>,
}

#[model]
pub struct PaymentResponse {
    pub failure_reason: Field<String>,
    pub originating_message_id: Field<String>,
    pub payment_status: Field<Open<enums::PaymentResponsePaymentStatus>>,
}

#[model]
pub struct QuickReply {
    pub action: Field<Open<enums::QuickReplyAction>>,
    pub is_selected: Field<bool>,
    pub payload: Field<String>,
    pub text: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct ReceivedReplyMessage {
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct Recording {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub actual_transcode_time_ms: Field<i64>,
    pub annotations: Field<Vec<models::Annotation>>,
    pub archive_date: Field<Timestamp>,
    pub archive_medium: Field<Open<enums::RecordingArchiveMedium>>,
    pub associated_conversation_ids: Field<Vec<String>>,
    pub conversation_id: Field<String>,
    pub creation_time: Field<Timestamp>,
    pub delete_date: Field<Timestamp>,
    pub email_transcript: Field<Vec<models::RecordingEmailMessage>>,
    pub end_time: Field<String>,
    pub estimated_transcode_time_ms: Field<i64>,
    pub export_date: Field<Timestamp>,
    pub exported_date: Field<Timestamp>,
    pub file_state: Field<Open<enums::RecordingFileState>>,
    pub max_allowed_restorations_for_org: Field<i64>,
    pub media: Field<String>,
    pub media_subject: Field<String>,
    pub media_subtype: Field<Open<enums::RecordingMediaSubtype>>,
    pub media_uris: Field<Map<models::MediaResult>>,
    pub messaging_transcript: Field<Vec<models::RecordingMessagingMessage>>,
    pub original_recording_start_time: Field<Timestamp>,
    pub output_duration_ms: Field<i64>,
    pub output_size_in_bytes: Field<i64>,
    pub path: Field<String>,
    pub recording_error_status: Field<Open<enums::RecordingRecordingErrorStatus>>,
    pub recording_file_role: Field<Open<enums::RecordingRecordingFileRole>>,
    pub remaining_restorations_allowed_for_org: Field<i64>,
    pub restore_expiration_time: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub session_id: Field<String>,
    pub start_time: Field<String>,
    pub transcript: Field<Vec<models::ChatMessage>>,
    pub users: Field<Vec<models::User>>,
}

#[model]
pub struct RecordingAttachment {
    #[field(read_only)]
    pub id: Field<String>,
    pub file_name: Field<String>,
    pub media_type: Field<Open<enums::RecordingAttachmentMediaType>>,
    pub mime: Field<String>,
    pub text: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct RecordingContentStory {
    pub reply_to_id: Field<String>,
    pub r#type: Field<Open<enums::RecordingContentStoryType>>,
    pub url: Field<String>,
}

#[model]
pub struct RecordingEmailMessage {
    pub id: Field<String>,
    pub attachments: Field<Vec<models::EmailAttachment>>,
    pub bcc: Field<Vec<models::EmailAddress>>,
    pub cc: Field<Vec<models::EmailAddress>>,
    pub from: Field<Box<models::EmailAddress>>,
    pub html_body: Field<String>,
    pub reply_to: Field<Box<models::EmailAddress>>,
    pub subject: Field<String>,
    pub text_body: Field<String>,
    pub time: Field<Timestamp>,
    pub to: Field<Vec<models::EmailAddress>>,
}

#[model]
pub struct RecordingForm {
    pub canned_response_id: Field<String>,
    pub form_pages: Field<Vec<models::RecordingFormPage>>,
    pub introduction: Field<Box<models::RecordingIntroduction>>,
    pub originating_message_id: Field<String>,
    pub received_message: Field<Box<models::ReceivedReplyMessage>>,
    pub reply_message: Field<Box<models::ReceivedReplyMessage>>,
    pub response: Field<Vec<models::RecordingFormResponseComponent>>,
}

#[model]
pub struct RecordingFormPage {
    pub page_components: Field<Vec<models::RecordingFormPageComponent>>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct RecordingFormPageComponent {
    pub date_picker: Field<Box<models::DatePicker>>,
    pub form_component_type: Field<Open<enums::RecordingFormPageComponentFormComponentType>>,
    pub input: Field<Box<models::RecordingInput>>,
    pub list_picker: Field<Box<models::ListPicker>>,
    pub wheel_picker: Field<Box<models::RecordingWheelPicker>>,
}

#[model]
pub struct RecordingFormResponseComponent {
    pub id: Field<String>,
    pub component: Field<Box<models::RecordingFormResponseContent>>,
}

#[model]
pub struct RecordingFormResponseContent {
    pub button_response: Field<Box<models::ButtonResponse>>,
    pub content_type: Field<Open<enums::RecordingFormResponseContentContentType>>,
}

#[model]
pub struct RecordingInput {
    pub id: Field<String>,
    pub response_text: Field<String>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct RecordingIntroduction {
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct RecordingLocation {
    pub address: Field<String>,
    pub latitude: Field<Decimal>,
    pub longitude: Field<Decimal>,
    pub text: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct RecordingMessageReceipt {
    pub id: Field<String>,
    pub reasons: Field<Vec<models::RecordingMessageReceiptReason>>,
    pub receipt_time: Field<Timestamp>,
    pub status: Field<Open<enums::RecordingMessageReceiptStatus>>,
}

#[model]
pub struct RecordingMessageReceiptReason {
    pub code: Field<Open<enums::RecordingMessageReceiptReasonCode>>,
    pub message: Field<String>,
}

#[model]
pub struct RecordingMessagingMessage {
    pub id: Field<String>,
    pub button_response: Field<Box<models::ButtonResponse>>,
    pub button_responses: Field<Vec<models::ButtonResponse>>,
    pub cards: Field<Vec<models::Card>>,
    pub content_type: Field<Open<enums::RecordingMessagingMessageContentType>>,
    pub date_picker: Field<Box<models::DatePicker>>,
    pub events: Field<Vec<models::ConversationMessageEvent>>,
    pub form: Field<Box<models::RecordingForm>>,
    pub from: Field<String>,
    pub from_external_contact: Field<Box<models::ExternalContact>>,
    pub from_user: Field<Box<models::User>>,
    pub interactive_application: Field<Box<models::InteractiveApplication>>,
    pub list_picker: Field<Box<models::ListPicker>>,
    pub message_media_attachments: Field<Vec<models::MessageMediaAttachment>>,
    pub message_receipts: Field<Vec<models::RecordingMessageReceipt>>,
    pub message_sticker_attachments: Field<Vec<models::MessageStickerAttachment>>,
    pub message_text: Field<String>,
    pub notification_template: Field<Box<models::RecordingNotificationTemplate>>,
    pub participant_id: Field<String>,
    pub payment_request: Field<Box<models::PaymentRequest>>,
    pub payment_response: Field<Box<models::PaymentResponse>>,
    pub purpose: Field<String>,
    pub queue: Field<Box<models::AddressableEntityRef>>,
    pub quick_replies: Field<Vec<models::QuickReply>>,
    pub rich_link: Field<Box<models::RichLink>>,
    pub roadside_assistance: Field<Box<models::RecordingRoadsideAssistance>>,
    pub social_visibility: Field<Open<enums::RecordingMessagingMessageSocialVisibility>>,
    pub status: Field<String>,
    pub story: Field<Box<models::RecordingContentStory>>,
    pub timestamp: Field<Timestamp>,
    pub to: Field<String>,
    pub workflow: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct RecordingMetadata {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub annotations: Field<Vec<models::Annotation>>,
    pub archive_date: Field<Timestamp>,
    pub archive_medium: Field<Open<enums::RecordingMetadataArchiveMedium>>,
    pub conversation_id: Field<String>,
    pub delete_date: Field<Timestamp>,
    pub end_time: Field<String>,
    pub export_date: Field<Timestamp>,
    pub exported_date: Field<Timestamp>,
    pub file_state: Field<Open<enums::RecordingMetadataFileState>>,
    pub max_allowed_restorations_for_org: Field<i64>,
    pub media: Field<String>,
    pub media_subject: Field<String>,
    pub media_subtype: Field<Open<enums::RecordingMetadataMediaSubtype>>,
    pub path: Field<String>,
    pub region: Field<Open<enums::RecordingMetadataRegion>>,
    pub remaining_restorations_allowed_for_org: Field<i64>,
    pub restore_expiration_time: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub session_id: Field<String>,
    pub start_time: Field<String>,
}

#[model]
pub struct RecordingNotificationTemplate {
    #[field(read_only)]
    pub id: Field<String>,
    pub body: Field<Box<models::RecordingTemplateBody>>,
    pub buttons: Field<Vec<models::RecordingTemplateButton>>,
    pub carousel: Field<Box<models::RecordingTemplateCarousel>>,
    pub footer: Field<Box<models::RecordingTemplateFooter>>,
    pub header: Field<Box<models::RecordingTemplateHeader>>,
    pub language: Field<String>,
}

#[model]
pub struct RecordingRoadsideAssistance {
    pub is_device_phone_number: Field<bool>,
    pub location: Field<Box<models::RecordingLocation>>,
    pub message_number: Field<i64>,
    pub phone_number: Field<String>,
    pub text: Field<String>,
}

#[model]
pub struct RecordingTemplateBody {
    pub text: Field<String>,
}

#[model]
pub struct RecordingTemplateButton {
    pub index: Field<i64>,
    pub is_selected: Field<bool>,
    pub phone_number: Field<String>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::RecordingTemplateButtonType>>,
    pub url: Field<String>,
}

#[model]
pub struct RecordingTemplateCard {
    pub body: Field<Box<models::RecordingTemplateBody>>,
    pub buttons: Field<Vec<models::RecordingTemplateButton>>,
    pub header: Field<Box<models::RecordingTemplateHeader>>,
}

#[model]
pub struct RecordingTemplateCarousel {
    pub cards: Field<Vec<models::RecordingTemplateCard>>,
}

#[model]
pub struct RecordingTemplateFooter {
    pub text: Field<String>,
}

#[model]
pub struct RecordingTemplateHeader {
    pub media: Field<Box<models::RecordingAttachment>>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::RecordingTemplateHeaderType>>,
}

#[model]
pub struct RecordingWheelPicker {
    pub id: Field<String>,
    pub items: Field<Vec<models::RecordingWheelPickerItem>>,
}

#[model]
pub struct RecordingWheelPickerItem {
    pub id: Field<String>,
    pub is_selected: Field<bool>,
    pub title: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct RichLink {
    #[field(read_only)]
    pub id: Field<String>,
    pub footer: Field<String>,
    pub header: Field<Box<models::RichLinkHeader>>,
    pub text: Field<String>,
    pub url: Field<String>,
    pub url_label: Field<String>,
}

#[model]
pub struct RichLinkHeader {
    pub r#type: Field<Open<enums::RichLinkHeaderType>>,
    pub url: Field<String>,
    pub value: Field<String>,
}
