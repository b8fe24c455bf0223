// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Address {
    pub name: Field<String>,
    pub address_displayable: Field<String>,
    pub address_normalized: Field<String>,
    pub address_raw: Field<String>,
    pub name_raw: Field<String>,
}

#[model]
pub struct AdjustableLiveSpeakerDetection {
    pub event_name: Field<String>,
    pub is_person_likely: Field<bool>,
    pub line_connected: Field<bool>,
    pub mode: Field<Open<enums::AdjustableLiveSpeakerDetectionMode>>,
    pub preconnect_duration: Field<String>,
    pub total_ringbacks: Field<i64>,
}

#[model]
pub struct AfterCallWork {
    pub end_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub state: Field<Open<enums::AfterCallWorkState>>,
}

#[model]
pub struct AiAnswer {
    pub answer_id: Field<String>,
    pub explanation: Field<String>,
    pub failure_type: Field<Open<enums::AiAnswerFailureType>>,
}

#[model]
pub struct AiScoring {
    #[field(read_only)]
    pub date_last_changed: Field<Timestamp>,
    #[field(read_only)]
    pub failure_type: Field<Open<enums::AiScoringFailureType>>,
    #[field(read_only)]
    pub pending: Field<bool>,
}

#[model]
pub struct AiScoringSetting {
    pub enabled: Field<bool>,
}

#[model]
pub struct AiScoringSettings {
    #[field(read_only)]
    pub id: Field<String>,
    pub question_group_settings: Field<Vec<models::QuestionGroupSettings>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AnswerOption {
    pub id: Field<String>,
    pub assistance_conditions: Field<Vec<models::AssistanceCondition>>,
    pub built_in_type: Field<Open<enums::AnswerOptionBuiltInType>>,
    #[field(read_only)]
    pub context_id: Field<String>,
    pub text: Field<String>,
    pub value: Field<i64>,
}

#[model]
pub struct AppleOpaqueId {
    pub value: Field<String>,
}

#[model]
pub struct ArrayNode {}

#[model]
pub struct AssistanceCondition {
    pub operator: Field<Open<enums::AssistanceConditionOperator>>,
    pub topic_ids: Field<Vec<String>>,
}

#[model]
pub struct Attachment {
    pub name: Field<String>,
    pub attachment_id: Field<String>,
    pub content_length: Field<i64>,
    pub content_type: Field<String>,
    pub content_uri: Field<String>,
    pub inline_image: Field<bool>,
}

#[model]
pub struct Calibration {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::User>>,
    pub average_score: Field<i64>,
    pub calibrator: Field<Box<models::User>>,
    pub context_id: Field<String>,
    pub conversation: Field<Box<models::ConversationReference>>,
    pub created_date: Field<Timestamp>,
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
    pub evaluations: Field<Vec<models::Evaluation>>,
    pub evaluators: Field<Vec<models::User>>,
    pub expert_evaluator: Field<Box<models::User>>,
    pub high_score: Field<i64>,
    pub low_score: Field<i64>,
    pub scoring_index: Field<Box<models::Evaluation>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Call {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub agent_assistant_id: Field<String>,
    pub confined: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub direction: Field<Open<enums::CallDirection>>,
    pub disconnect_reasons: Field<Vec<models::DisconnectReason>>,
    pub disconnect_type: Field<Open<enums::CallDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub disposition: Field<Box<models::Disposition>>,
    pub document_id: Field<String>,
    pub error_info: Field<Box<models::ErrorInfo>>,
    pub fax_status: Field<Box<models::FaxStatus>>,
    pub held: Field<bool>,
    pub initial_state: Field<Open<enums::CallInitialState>>,
    pub muted: Field<bool>,
    pub other: Field<Box<models::Address>>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub queue_media_settings: Field<Box<models::ConversationQueueMediaSettings>>,
    pub recorders_state: Field<Box<models::RecordersState>>,
    pub recording: Field<bool>,
    pub recording_id: Field<String>,
    pub recording_state: Field<Open<enums::CallRecordingState>>,
    pub script_id: Field<String>,
    pub secure_pause: Field<bool>,
    pub segments: Field<Vec<models::Segment>>,
    pub self_: Field<Box<models::Address>>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::CallState>>,
    pub transfer_source: Field<String>,
    pub uui_data: Field<String>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct Callback {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub automated_callback_config_id: Field<String>,
    pub callback_numbers: Field<Vec<String>>,
    pub callback_scheduled_time: Field<Timestamp>,
    pub callback_user_name: Field<String>,
    pub caller_id: Field<String>,
    pub caller_id_name: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub dialer_preview: Field<Box<models::DialerPreview>>,
    pub direction: Field<Open<enums::CallbackDirection>>,
    pub disconnect_type: Field<Open<enums::CallbackDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub external_campaign: Field<bool>,
    pub held: Field<bool>,
    pub initial_state: Field<Open<enums::CallbackInitialState>>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub queue_media_settings: Field<Box<models::ConversationQueueMediaSettings>>,
    pub script_id: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub skip_enabled: Field<bool>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::CallbackState>>,
    pub timeout_seconds: Field<i64>,
    pub voicemail: Field<Box<models::Voicemail>>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct Campaign {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub abandon_rate: Field<Decimal>,
    pub agent_owned_column: Field<String>,
    pub always_running: Field<bool>,
    pub call_analysis_language: Field<String>,
    pub call_analysis_response_set: Field<Box<models::DomainEntityRef>>,
    pub callable_time_set: Field<Box<models::DomainEntityRef>>,
    pub callback_auto_answer: Field<bool>,
    #[field(required)]
    pub caller_address: Field<String>,
    #[field(required)]
    pub caller_name: Field<String>,
    pub campaign_status: Field<Open<enums::CampaignCampaignStatus>>,
    #[field(required)]
    pub contact_list: Field<Box<models::DomainEntityRef>>,
    pub contact_list_filters: Field<Vec<models::DomainEntityRef>>,
    pub contact_sort: Field<Box<models::ContactSort>>,
    pub contact_sorts: Field<Vec<models::ContactSort>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub diagnostics_settings: Field<Box<models::DiagnosticsSettings>>,
    #[field(required)]
    pub dialing_mode: Field<Open<enums::CampaignDialingMode>>,
    pub division: Field<Box<models::DomainEntityRef>>,
    pub dnc_lists: Field<Vec<models::DomainEntityRef>>,
    pub dynamic_contact_queueing_settings: Field<Box<models::DynamicContactQueueingSettings>>,
    pub dynamic_line_balancing_settings: Field<Box<models::DynamicLineBalancingSettings>>,
    pub edge_group: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub errors: Field<Vec<models::RestErrorDetail>>,
    pub max_calls_per_agent: Field<i64>,
    pub max_calls_per_agent_decimal: Field<Decimal>,
    pub no_answer_timeout: Field<i64>,
    pub outbound_line_count: Field<i64>,
    #[field(required)]
    pub phone_columns: Field<Vec<models::PhoneColumn>>,
    pub preview_auto_end: Field<bool>,
    pub preview_time_out_seconds: Field<i64>,
    pub priority: Field<i64>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub rule_sets: Field<Vec<models::DomainEntityRef>>,
    pub script: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub site: Field<Box<models::DomainEntityRef>>,
    pub skill_columns: Field<Vec<String>>,
    pub skip_preview_disabled: Field<bool>,
    pub version: Field<i64>,
}

#[model]
pub struct CobrowseWebMessagingSession {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub communication_type: Field<Open<enums::CobrowseWebMessagingSessionCommunicationType>>,
    #[field(read_only)]
    pub date_offer_ends: Field<Timestamp>,
    #[field(read_only)]
    pub join_code: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub websocket_url: Field<String>,
}

#[model]
pub struct Cobrowsesession {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub cobrowse_role: Field<String>,
    pub cobrowse_session_id: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub controlling: Field<Vec<String>>,
    pub disconnect_type: Field<Open<enums::CobrowsesessionDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub initial_state: Field<Open<enums::CobrowsesessionInitialState>>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub provider_event_time: Field<Timestamp>,
    pub segments: Field<Vec<models::Segment>>,
    pub self_: Field<Box<models::Address>>,
    pub start_alerting_time: Field<Timestamp>,
    pub state: Field<Open<enums::CobrowsesessionState>>,
    pub viewer_url: Field<String>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct ContactAddress {
    pub address1: Field<String>,
    pub address2: Field<String>,
    pub city: Field<String>,
    pub country_code: Field<String>,
    pub postal_code: Field<String>,
    pub state: Field<String>,
}

#[model]
pub struct ContactAddressableEntityRef {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ContactIdentifier {
    pub date_created: Field<Timestamp>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub external_source: Field<Box<models::ExternalSource>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ContactIdentifierType>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ContactSort {
    pub direction: Field<Open<enums::ContactSortDirection>>,
    pub field_name: Field<String>,
    pub numeric: Field<bool>,
}

#[model]
pub struct ContentSetting {
    pub story: Field<Box<models::StorySetting>>,
}

#[model]
pub struct Conversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub conversation_ids: Field<Vec<String>>,
    pub divisions: Field<Vec<models::ConversationDivisionMembership>>,
    pub end_time: Field<Timestamp>,
    pub external_tag: Field<String>,
    pub inactivity_timeout: Field<Timestamp>,
    pub max_participants: Field<i64>,
    #[field(required)]
    pub participants: Field<Vec<models::Participant>>,
    pub recent_transfers: Field<Vec<models::TransferResponse>>,
    pub recording_state: Field<Open<enums::ConversationRecordingState>>,
    pub secure_pause: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub start_time: Field<Timestamp>,
    pub state: Field<Open<enums::ConversationState>>,
    pub utilization_label_id: Field<String>,
}

#[model]
pub struct ConversationChannelMetadata {
    #[field(read_only)]
    pub sub_type: Field<Open<enums::ConversationChannelMetadataSubType>>,
}

#[model]
pub struct ConversationChat {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub avatar_image_url: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub direction: Field<Open<enums::ConversationChatDirection>>,
    pub disconnect_type: Field<Open<enums::ConversationChatDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub held: Field<bool>,
    pub initial_state: Field<Open<enums::ConversationChatInitialState>>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub queue_media_settings: Field<Box<models::ConversationQueueMediaSettings>>,
    pub recording_id: Field<String>,
    pub room_id: Field<String>,
    pub script_id: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::ConversationChatState>>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct ConversationContentAttachment {
    pub id: Field<String>,
    pub content_size_bytes: Field<i64>,
    pub filename: Field<String>,
    #[field(required)]
    pub media_type: Field<Open<enums::ConversationContentAttachmentMediaType>>,
    pub mime: Field<String>,
    pub sha256: Field<String>,
    pub text: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct ConversationContentButtonResponse {
    pub originating_message_id: Field<String>,
    #[field(required)]
    pub payload: Field<String>,
    #[field(required)]
    pub text: Field<String>,
    pub r#type: Field<Open<enums::ConversationContentButtonResponseType>>,
}

#[model]
pub struct ConversationContentCard {
    #[field(required)]
    pub actions: Field<Vec<models::ConversationContentCardAction>>,
    pub default_action: Field<Box<models::ConversationContentCardAction>>,
    pub description: Field<String>,
    pub image: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    pub video: Field<String>,
}

#[model]
pub struct ConversationContentCardAction {
    pub payload: Field<String>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::ConversationContentCardActionType>>,
    pub url: Field<String>,
}

#[model]
pub struct ConversationContentCarousel {
    #[field(required)]
    pub cards: Field<Vec<models::ConversationContentCard>>,
}

#[model]
pub struct ConversationContentDatePicker {
    pub id: Field<String>,
    pub available_times: Field<Vec<models::ConversationContentDatePickerAvailableTime>>,
    pub date_display_format: Field<Open<enums::ConversationContentDatePickerDateDisplayFormat>>,
    pub date_maximum: Field<Timestamp>,
    pub date_minimum: Field<Timestamp>,
    pub image_url: Field<String>,
    pub location: Field<Box<models::ConversationContentLocation>>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct ConversationContentDatePickerAvailableTime {
    pub date_time: Field<Timestamp>,
    pub duration: Field<i64>,
}

#[model]
pub struct ConversationContentForm {
    #[field(required)]
    pub canned_response_id: Field<String>,
    pub form_pages: Field<Vec<models::ConversationFormPage>>,
    pub introduction: Field<Box<models::ConversationContentIntroduction>>,
    pub originating_message_id: Field<String>,
    pub received_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub reply_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub response: Field<Vec<models::ConversationFormResponseComponent>>,
    pub show_summary: Field<bool>,
}

#[model]
pub struct ConversationContentInput {
    pub id: Field<String>,
    pub auto_complete_type: Field<Open<enums::ConversationContentInputAutoCompleteType>>,
    #[field(required)]
    pub is_multiple_line: Field<bool>,
    #[field(required)]
    pub is_required: Field<bool>,
    pub keyboard_type: Field<Open<enums::ConversationContentInputKeyboardType>>,
    pub placeholder_text: Field<String>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct ConversationContentInteractiveApplication {
    pub name: Field<String>,
    pub received_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub reply_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub url: Field<String>,
}

#[model]
pub struct ConversationContentIntroduction {
    #[field(required)]
    pub button_text: Field<String>,
    pub image_url: Field<String>,
    pub subtitle: Field<String>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct ConversationContentLineItem {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub identifier: Field<String>,
    #[field(required)]
    pub price: Field<Decimal>,
}

#[model]
pub struct ConversationContentListPicker {
    pub id: Field<String>,
    pub received_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub reply_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub sections: Field<Vec<models::ConversationContentListPickerSection>>,
}

#[model]
pub struct ConversationContentListPickerItem {
    pub id: Field<String>,
    pub image_url: Field<String>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct ConversationContentListPickerSection {
    pub items: Field<Vec<models::ConversationContentListPickerItem>>,
    pub multiple_selection: Field<bool>,
    pub title: Field<String>,
}

#[model]
pub struct ConversationContentLocation {
    pub address: Field<String>,
    pub latitude: Field<Decimal>,
    pub longitude: Field<Decimal>,
    pub text: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct ConversationContentNotificationResponse {
    #[field(required)]
    pub notification_status: Field<Open<enums::ConversationContentNotificationResponseNotificationStatus>>,
    pub notification_text: Field<String>,
    #[field(required)]
    pub originating_message_id: Field<String>,
    pub reference_id: Field<String>,
}

#[model]
pub struct ConversationContentNotificationTemplate {
    pub id: Field<String>,
    #[field(required)]
    pub body: Field<Box<models::ConversationNotificationTemplateBody>>,
    pub buttons: Field<Vec<models::ConversationNotificationTemplateButton>>,
    pub footer: Field<Box<models::ConversationNotificationTemplateFooter>>,
    pub header: Field<Box<models::ConversationNotificationTemplateHeader>>,
    pub language: Field<String>,
}

#[model]
pub struct ConversationContentPaymentRequest {
    #[field(required)]
    pub country_code: Field<String>,
    #[field(required)]
    pub currency_code: Field<String>,
    pub line_items: Field<Vec<models::ConversationContentLineItem>>,
    #[field(required)]
    pub order_total: Field<Decimal>,
    #[field(required, read_only)]
    pub payment_platform: Field<Open<enums::ConversationContentPaymentRequestPaymentPlatform>>,
    pub received_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub reply_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub required_contact_fields: Field<Vec<models::ConversationContentRequiredContactField>>,
    pub shipping_options: Field<Vec<models::ConversationContentLineItem>>,
}

#[model]
pub struct ConversationContentPaymentResponse {
    pub failure_reason: Field<String>,
    #[field(required)]
    pub originating_message_id: Field<String>,
    #[field(required)]
    pub payment_status: Field<Open<enums::ConversationContentPaymentResponsePaymentStatus>>,
}

#[model]
pub struct ConversationContentPush {
    #[field(required)]
    pub device_token: Field<String>,
    #[field(required)]
    pub device_token_id: Field<String>,
    #[field(required)]
    pub device_type: Field<Open<enums::ConversationContentPushDeviceType>>,
    #[field(required)]
    pub expiration: Field<i64>,
    #[field(required)]
    pub failed_messages: Field<Vec<models::ConversationPushFailedMessageReferences>>,
    #[field(required)]
    pub notification_message: Field<Box<models::ConversationPushNotificationMessageLabel>>,
    #[field(required)]
    pub push_provider_integration: Field<Box<models::ConversationPushProviderIntegration>>,
}

#[model]
pub struct ConversationContentQuickReply {
    pub action: Field<Open<enums::ConversationContentQuickReplyAction>>,
    pub image: Field<String>,
    #[field(required)]
    pub payload: Field<String>,
    pub summary_text: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct ConversationContentQuickReplyV2 {
    #[field(required)]
    pub actions: Field<Vec<models::ConversationContentQuickReply>>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct ConversationContentReaction {
    #[field(required)]
    pub count: Field<i64>,
    pub reaction_type: Field<Open<enums::ConversationContentReactionReactionType>>,
}

#[model]
pub struct ConversationContentReceivedReplyMessage {
    pub button_label: Field<String>,
    pub header: Field<String>,
    pub image_url: Field<String>,
    pub subtitle: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct ConversationContentRequiredContactField {
    #[field(required)]
    pub contact_field: Field<Open<enums::ConversationContentRequiredContactFieldContactField>>,
}

#[model]
pub struct ConversationContentStory {
    pub reply_to_id: Field<String>,
    pub r#type: Field<Open<enums::ConversationContentStoryType>>,
    pub url: Field<String>,
}

#[model]
pub struct ConversationContentText {
    #[field(required)]
    pub body: Field<String>,
    pub r#type: Field<Open<enums::ConversationContentTextType>>,
}

#[model]
pub struct ConversationContentWheelPicker {
    pub id: Field<String>,
    #[field(required)]
    pub items: Field<Vec<models::ConversationContentWheelPickerItem>>,
}

#[model]
pub struct ConversationContentWheelPickerItem {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct ConversationDivisionMembership {
    pub division: Field<Box<models::DomainEntityRef>>,
    pub entities: Field<Vec<models::DivisionEntityRef>>,
}

#[model]
pub struct ConversationEnrichment {
    pub language: Field<Box<models::ConversationEnrichmentLanguage>>,
    pub sentiment_v2: Field<Box<models::ConversationEnrichmentSentimentV2>>,
}

#[model]
pub struct ConversationEnrichmentLanguage {
    #[field(required)]
    pub language: Field<String>,
}

#[model]
pub struct ConversationEnrichmentSentimentV2 {
    #[field(required)]
    pub tag: Field<Open<enums::ConversationEnrichmentSentimentV2Tag>>,
}

#[model]
pub struct ConversationEventCoBrowse {
    pub session_id: Field<String>,
    pub session_join_token: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationEventCoBrowseType>>,
}

#[model]
pub struct ConversationEventPresence {
    pub received_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    pub reply_message: Field<Box<models::ConversationContentReceivedReplyMessage>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationEventPresenceType>>,
}

#[model]
pub struct ConversationEventTyping {
    pub duration: Field<i64>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationEventTypingType>>,
}

#[model]
pub struct ConversationEventVideo {
    pub jwt: Field<String>,
    pub offering_id: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationEventVideoType>>,
}

#[model]
pub struct ConversationFormPage {
    pub page_components: Field<Vec<models::ConversationFormPageComponent>>,
    #[field(required)]
    pub subtitle: Field<String>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct ConversationFormPageComponent {
    pub date_picker: Field<Box<models::ConversationContentDatePicker>>,
    pub form_component_type: Field<Open<enums::ConversationFormPageComponentFormComponentType>>,
    pub input: Field<Box<models::ConversationContentInput>>,
    pub list_picker: Field<Box<models::ConversationContentListPicker>>,
    pub wheel_picker: Field<Box<models::ConversationContentWheelPicker>>,
}

#[model]
pub struct ConversationFormResponseComponent {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub component: Field<Box<models::ConversationFormResponseContent>>,
}

#[model]
pub struct ConversationFormResponseContent {
    pub button_response: Field<Box<models::ConversationContentButtonResponse>>,
    pub content_type: Field<Open<enums::ConversationFormResponseContentContentType>>,
}

#[model]
pub struct ConversationMessageContent {
    pub attachment: Field<Box<models::ConversationContentAttachment>>,
    pub button_response: Field<Box<models::ConversationContentButtonResponse>>,
    pub card: Field<Box<models::ConversationContentCard>>,
    pub carousel: Field<Box<models::ConversationContentCarousel>>,
    #[field(required)]
    pub content_type: Field<Open<enums::ConversationMessageContentContentType>>,
    pub date_picker: Field<Box<models::ConversationContentDatePicker>>,
    pub form: Field<Box<models::ConversationContentForm>>,
    pub interactive_application: Field<Box<models::ConversationContentInteractiveApplication>>,
    pub list_picker: Field<Box<models::ConversationContentListPicker>>,
    pub location: Field<Box<models::ConversationContentLocation>>,
    pub notification_response: Field<Box<models::ConversationContentNotificationResponse>>,
    pub payment_request: Field<Box<models::ConversationContentPaymentRequest>>,
    pub payment_response: Field<Box<models::ConversationContentPaymentResponse>>,
    pub push: Field<Box<models::ConversationContentPush>>,
    pub quick_reply: Field<Box<models::ConversationContentQuickReply>>,
    pub quick_reply_v2: Field<Box<models::ConversationContentQuickReplyV2>>,
    pub reactions: Field<Vec<models::ConversationContentReaction>>,
    pub story: Field<Box<models::ConversationContentStory>>,
    pub template: Field<Box<models::ConversationContentNotificationTemplate>>,
    pub text: Field<Box<models::ConversationContentText>>,
}

#[model]
pub struct ConversationMessageEvent {
    pub co_browse: Field<Box<models::ConversationEventCoBrowse>>,
    #[field(required)]
    pub event_type: Field<Open<enums::ConversationMessageEventEventType>>,
    pub presence: Field<Box<models::ConversationEventPresence>>,
    pub typing: Field<Box<models::ConversationEventTyping>>,
    pub video: Field<Box<models::ConversationEventVideo>>,
}

#[model]
pub struct ConversationMessageMetadata {
    pub content: Field<Vec<models::ConversationMessageMetadataContent>>,
    pub events: Field<Vec<models::ConversationMessageMetadataEvent>>,
    pub r#type: Field<Open<enums::ConversationMessageMetadataType>>,
}

#[model]
pub struct ConversationMessageMetadataContent {
    pub content_type: Field<Open<enums::ConversationMessageMetadataContentContentType>>,
    pub sub_type: Field<Open<enums::ConversationMessageMetadataContentSubType>>,
}

#[model]
pub struct ConversationMessageMetadataEvent {
    pub event_type: Field<Open<enums::ConversationMessageMetadataEventEventType>>,
    pub sub_type: Field<Open<enums::ConversationMessageMetadataEventSubType>>,
}

#[model]
pub struct ConversationMessagingChannel {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_deleted: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub from: Field<Box<models::ConversationMessagingFromRecipient>>,
    #[field(read_only)]
    pub message_id: Field<String>,
    #[field(read_only)]
    pub platform: Field<Open<enums::ConversationMessagingChannelPlatform>>,
    pub public_metadata: Field<Box<models::ConversationPublicMetadata>>,
    #[field(read_only)]
    pub time: Field<Timestamp>,
    #[field(read_only)]
    pub to: Field<Box<models::ConversationMessagingToRecipient>>,
    pub r#type: Field<Open<enums::ConversationMessagingChannelType>>,
}

#[model]
pub struct ConversationMessagingFromRecipient {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub additional_ids: Field<Vec<models::ConversationRecipientAdditionalIdentifier>>,
    #[field(read_only)]
    pub email: Field<String>,
    pub external_contact_id: Field<String>,
    pub first_name: Field<String>,
    #[field(read_only)]
    pub id_type: Field<Open<enums::ConversationMessagingFromRecipientIdType>>,
    pub image: Field<String>,
    pub last_name: Field<String>,
    #[field(read_only)]
    pub nickname: Field<String>,
}

#[model]
pub struct ConversationMessagingToRecipient {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub additional_ids: Field<Vec<models::ConversationRecipientAdditionalIdentifier>>,
    #[field(read_only)]
    pub email: Field<String>,
    pub external_contact_id: Field<String>,
    #[field(read_only)]
    pub first_name: Field<String>,
    #[field(read_only)]
    pub id_type: Field<Open<enums::ConversationMessagingToRecipientIdType>>,
    #[field(read_only)]
    pub image: Field<String>,
    #[field(read_only)]
    pub last_name: Field<String>,
    #[field(read_only)]
    pub nickname: Field<String>,
}

#[model]
pub struct ConversationNormalizedMessage {
    #[field(read_only)]
    pub id: Field<String>,
    pub byo_sms_integration_id: Field<String>,
    #[field(read_only)]
    pub channel: Field<Box<models::ConversationMessagingChannel>>,
    pub content: Field<Vec<models::ConversationMessageContent>>,
    #[field(read_only)]
    pub direction: Field<Open<enums::ConversationNormalizedMessageDirection>>,
    pub enrichment: Field<Box<models::ConversationEnrichment>>,
    pub events: Field<Vec<models::ConversationMessageEvent>>,
    #[field(read_only)]
    pub is_final_receipt: Field<bool>,
    pub metadata: Field<Map<String>>,
    pub originating_entity: Field<Open<enums::ConversationNormalizedMessageOriginatingEntity>>,
    #[field(read_only)]
    pub reasons: Field<Vec<models::ConversationReason>>,
    pub related_messages: Field<Vec<models::ConversationNormalizedMessage>>,
    #[field(read_only)]
    pub status: Field<Open<enums::ConversationNormalizedMessageStatus>>,
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationNormalizedMessageType>>,
}

#[model]
pub struct ConversationNotificationTemplateBody {
    #[field(required)]
    pub parameters: Field<Vec<models::ConversationNotificationTemplateParameter>>,
    pub text: Field<String>,
}

#[model]
pub struct ConversationNotificationTemplateButton {
    #[field(required)]
    pub index: Field<i64>,
    pub parameters: Field<Vec<models::ConversationNotificationTemplateParameter>>,
    pub payload: Field<String>,
    pub phone_number: Field<String>,
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationNotificationTemplateButtonType>>,
    pub url: Field<String>,
}

#[model]
pub struct ConversationNotificationTemplateFooter {
    pub text: Field<String>,
}

#[model]
pub struct ConversationNotificationTemplateHeader {
    pub media: Field<Box<models::ConversationContentAttachment>>,
    pub parameters: Field<Vec<models::ConversationNotificationTemplateParameter>>,
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationNotificationTemplateHeaderType>>,
}

#[model]
pub struct ConversationNotificationTemplateParameter {
    pub name: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct ConversationPublicMetadata {
    pub reply_to_id: Field<String>,
    pub root_id: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct ConversationPushFailedMessageReferences {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct ConversationPushNotificationMessageLabel {
    #[field(required)]
    pub body: Field<String>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct ConversationPushProviderIntegration {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub provider: Field<Open<enums::ConversationPushProviderIntegrationProvider>>,
}

#[model]
pub struct ConversationQueueMediaSettings {
    pub alerting_timeout_seconds: Field<i64>,
    pub auto_answer_alert_tone_seconds: Field<Decimal>,
    pub enable_auto_answer: Field<bool>,
    pub manual_answer_alert_tone_seconds: Field<Decimal>,
}

#[model]
pub struct ConversationReason {
    pub code: Field<Open<enums::ConversationReasonCode>>,
    #[field(required)]
    pub message: Field<String>,
}

#[model]
pub struct ConversationRecipientAdditionalIdentifier {
    #[field(required, read_only)]
    pub r#type: Field<Open<enums::ConversationRecipientAdditionalIdentifierType>>,
    #[field(required, read_only)]
    pub value: Field<String>,
}

#[model]
pub struct ConversationRoutingData {
    pub label: Field<String>,
    pub language: Field<Box<models::AddressableEntityRef>>,
    pub priority: Field<i64>,
    pub queue: Field<Box<models::AddressableEntityRef>>,
    pub scored_agents: Field<Vec<models::ScoredAgent>>,
    pub skill_expression: Field<String>,
    pub skill_expression_id: Field<String>,
    pub skills: Field<Vec<models::AddressableEntityRef>>,
}

#[model]
pub struct CreateWebChatMessageRequest {
    #[field(required)]
    pub body: Field<String>,
    pub body_type: Field<Open<enums::CreateWebChatMessageRequestBodyType>>,
}

#[model]
pub struct DataSchema {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub applies_to: Field<Vec<Open<enums::DataSchemaAppliesTo>>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub enabled: Field<bool>,
    #[field(required)]
    pub json_schema: Field<Box<models::JsonSchemaDocument>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct DefaultAnswer {
    pub id: Field<String>,
    #[field(read_only)]
    pub not_applicable: Field<bool>,
}

#[model]
pub struct DefaultAnswersTo {
    pub highest_score: Field<bool>,
    pub lowest_score: Field<bool>,
    pub not_applicable: Field<bool>,
    pub user_defined: Field<bool>,
}

#[model]
pub struct DiagnosticsSettings {
    pub report_low_max_calls_per_agent_alert: Field<bool>,
}

#[model]
pub struct DialerPreview {
    pub id: Field<String>,
    pub callback_auto_answer: Field<bool>,
    pub campaign_id: Field<String>,
    pub contact_id: Field<String>,
    pub contact_list_id: Field<String>,
    pub phone_number_columns: Field<Vec<models::PhoneNumberColumn>>,
}

#[model]
pub struct DisconnectReason {
    pub code: Field<i64>,
    pub phrase: Field<String>,
    pub reason: Field<String>,
    pub r#type: Field<Open<enums::DisconnectReasonType>>,
}

#[model]
pub struct Disposition {
    #[field(required)]
    pub name: Field<String>,
    pub amd_timeout: Field<Box<models::DispositionAmdTimeout>>,
    pub analyzer: Field<String>,
    pub detected_speech_end: Field<Timestamp>,
    pub detected_speech_start: Field<Timestamp>,
    pub disposition_parameters: Field<Box<models::DispositionParameters>>,
    pub silent_call_timeout: Field<Box<models::DispositionSilentCallTimeout>>,
}

#[model]
pub struct DispositionAmdTimeout {
    pub timeout_ms: Field<i64>,
    pub timer_end_time: Field<Timestamp>,
    pub timer_start_event: Field<String>,
    pub timer_start_time: Field<Timestamp>,
}

#[model]
pub struct DispositionParameters {
    pub adjustable_live_speaker_detection: Field<Box<models::AdjustableLiveSpeakerDetection>>,
}

#[model]
pub struct DispositionSilentCallTimeout {
    pub timeout_ms: Field<i64>,
    pub timer_end_time: Field<Timestamp>,
    pub timer_start_time: Field<Timestamp>,
}

#[model]
pub struct DivisionEntityRef {
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_division_updated: Field<Timestamp>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DomainEntityListingEvaluationForm {
    pub entities: Field<Vec<models::EvaluationForm>>,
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
pub struct DynamicContactQueueingSettings {
    pub filter: Field<bool>,
    pub sort: Field<bool>,
}

#[model]
pub struct DynamicLineBalancingSettings {
    pub enabled: Field<bool>,
    pub relative_weight: Field<i64>,
}

#[model]
pub struct Email {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub auto_generated: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub direction: Field<Open<enums::EmailDirection>>,
    pub disconnect_type: Field<Open<enums::EmailDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub draft_attachments: Field<Vec<models::Attachment>>,
    pub error_info: Field<Box<models::ErrorBody>>,
    pub held: Field<bool>,
    pub initial_state: Field<Open<enums::EmailInitialState>>,
    pub message_id: Field<String>,
    pub messages_sent: Field<i64>,
    pub park_time: Field<Timestamp>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub queue_media_settings: Field<Box<models::ConversationQueueMediaSettings>>,
    pub recording_id: Field<String>,
    pub script_id: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub spam: Field<bool>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::EmailState>>,
    pub subject: Field<String>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct ErrorInfo {
    pub code: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct Evaluation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::User>>,
    pub agent_has_read: Field<bool>,
    pub agent_team: Field<Box<models::Team>>,
    #[field(read_only)]
    pub ai_scoring: Field<Box<models::AiScoring>>,
    pub answers: Field<Box<models::EvaluationScoringSet>>,
    pub assigned: Field<bool>,
    pub assigned_date: Field<Timestamp>,
    pub assignee: Field<Box<models::User>>,
    pub assignee_applicable: Field<bool>,
    pub authorized_actions: Field<Vec<String>>,
    pub calibration: Field<Box<models::Calibration>>,
    pub changed_date: Field<Timestamp>,
    pub conversation: Field<Box<models::ConversationReference>>,
    pub conversation_date: Field<Timestamp>,
    pub conversation_end_date: Field<Timestamp>,
    pub created_date: Field<Timestamp>,
    pub date_assignee_changed: Field<Timestamp>,
    pub declined_review: Field<bool>,
    #[field(read_only)]
    pub dispute_count: Field<i64>,
    pub division_ids: Field<Vec<String>>,
    pub evaluation_context_id: Field<String>,
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
    #[field(read_only)]
    pub evaluation_source: Field<Box<models::EvaluationSource>>,
    pub evaluator: Field<Box<models::User>>,
    pub has_assistance_failed: Field<bool>,
    pub is_scoring_index: Field<bool>,
    pub media_type: Field<Vec<Open<enums::EvaluationMediaType>>>,
    pub never_release: Field<bool>,
    pub queue: Field<Box<models::Queue>>,
    pub redacted: Field<bool>,
    pub release_date: Field<Timestamp>,
    pub rescore: Field<bool>,
    pub resource_id: Field<String>,
    pub resource_type: Field<Open<enums::EvaluationResourceType>>,
    pub retracted_evaluation: Field<Box<models::EvaluationReference>>,
    pub revision_created_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::EvaluationStatus>>,
    pub submitted_date: Field<Timestamp>,
    #[field(read_only)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub version_history: Field<Box<models::PagelessDomainEntityListingEvaluationVersion>>,
}

#[model]
pub struct EvaluationForm {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub ai_scoring: Field<Box<models::AiScoringSettings>>,
    pub context_id: Field<String>,
    pub dialect: Field<String>,
    pub evaluation_settings: Field<Box<models::EvaluationSettings>>,
    pub latest_version_form_name: Field<String>,
    pub modified_date: Field<Timestamp>,
    pub published: Field<bool>,
    pub published_versions: Field<Box<models::DomainEntityListingEvaluationForm>>,
    #[field(required)]
    pub question_groups: Field<Vec<models::EvaluationQuestionGroup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluationQuestion {
    pub id: Field<String>,
    pub answer_options: Field<Vec<models::AnswerOption>>,
    pub automated_scoring_focus: Field<Open<enums::EvaluationQuestionAutomatedScoringFocus>>,
    pub comments_required: Field<bool>,
    #[field(read_only)]
    pub context_id: Field<String>,
    pub default_answer: Field<Box<models::DefaultAnswer>>,
    pub help_text: Field<String>,
    pub is_critical: Field<bool>,
    pub is_kill: Field<bool>,
    pub multiple_select_option_questions: Field<Vec<models::EvaluationQuestion>>,
    pub na_enabled: Field<bool>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::EvaluationQuestionType>>,
    pub visibility_condition: Field<Box<models::VisibilityCondition>>,
}

#[model]
pub struct EvaluationQuestionGroup {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub context_id: Field<String>,
    pub default_answers_to: Field<Box<models::DefaultAnswersTo>>,
    pub default_answers_to_highest: Field<bool>,
    #[field(name = "defaultAnswersToNA")]
    pub default_answers_to_na: Field<bool>,
    pub manual_weight: Field<bool>,
    pub na_enabled: Field<bool>,
    pub questions: Field<Vec<models::EvaluationQuestion>>,
    pub r#type: Field<String>,
    pub visibility_condition: Field<Box<models::VisibilityCondition>>,
    pub weight: Field<Decimal>,
}

#[model]
pub struct EvaluationQuestionGroupScore {
    #[field(name = "markedNA")]
    pub marked_na: Field<bool>,
    pub max_total_critical_score: Field<Decimal>,
    pub max_total_critical_score_unweighted: Field<Decimal>,
    pub max_total_non_critical_score: Field<Decimal>,
    pub max_total_non_critical_score_unweighted: Field<Decimal>,
    pub max_total_score: Field<Decimal>,
    pub max_total_score_unweighted: Field<Decimal>,
    pub question_group_id: Field<String>,
    pub question_scores: Field<Vec<models::EvaluationQuestionScore>>,
    #[field(name = "systemMarkedNA")]
    pub system_marked_na: Field<bool>,
    pub total_critical_score: Field<Decimal>,
    pub total_critical_score_unweighted: Field<Decimal>,
    pub total_non_critical_score: Field<Decimal>,
    pub total_non_critical_score_unweighted: Field<Decimal>,
    pub total_score: Field<Decimal>,
    pub total_score_unweighted: Field<Decimal>,
}

#[model]
pub struct EvaluationQuestionScore {
    #[field(read_only)]
    pub ai_answer: Field<Box<models::AiAnswer>>,
    pub answer_id: Field<String>,
    pub assisted_answer_id: Field<String>,
    pub comments: Field<String>,
    pub failed_kill_question: Field<bool>,
    #[field(name = "markedNA")]
    pub marked_na: Field<bool>,
    pub multiple_select_question_option_scores: Field<Vec<models::EvaluationQuestionScore>>,
    pub question_id: Field<String>,
    pub score: Field<i64>,
    #[field(name = "systemMarkedNA")]
    pub system_marked_na: Field<bool>,
}

#[model]
pub struct EvaluationReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluationScoringSet {
    pub agent_comments: Field<String>,
    pub any_failed_kill_questions: Field<bool>,
    pub comments: Field<String>,
    pub max_total_raw_critical_score: Field<Decimal>,
    pub max_total_raw_score: Field<Decimal>,
    pub private_comments: Field<String>,
    pub question_group_scores: Field<Vec<models::EvaluationQuestionGroupScore>>,
    pub total_critical_score: Field<Decimal>,
    pub total_non_critical_score: Field<Decimal>,
    pub total_score: Field<Decimal>,
    pub transcript_topics: Field<Vec<models::TranscriptTopic>>,
}

#[model]
pub struct EvaluationSettings {
    pub disputes_allowed_per_evaluation: Field<i64>,
    pub disputes_assignees: Field<Vec<models::EvaluationSettingsAssignee>>,
    pub disputes_enabled: Field<bool>,
    pub revisions_enabled: Field<bool>,
}

#[model]
pub struct EvaluationSettingsAssignee {
    pub r#type: Field<Open<enums::EvaluationSettingsAssigneeType>>,
    pub user: Field<Box<models::UserReferenceWithName>>,
}

#[model]
pub struct EvaluationSource {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::EvaluationSourceType>>,
}

#[model]
pub struct EvaluationVersion {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EventSetting {
    pub typing: Field<Box<models::TypingSetting>>,
}

#[model]
pub struct ExternalContact {
    pub id: Field<String>,
    pub address: Field<Box<models::ContactAddress>>,
    #[field(unique_items)]
    pub apple_opaque_ids: Field<Vec<models::AppleOpaqueId>>,
    #[field(read_only)]
    pub canonical_contact: Field<Box<models::ContactAddressableEntityRef>>,
    pub cell_phone: Field<Box<models::PhoneNumber>>,
    pub create_date: Field<Timestamp>,
    pub custom_fields: Field<Map<Json>>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(read_only)]
    pub external_data_sources: Field<Vec<models::ExternalDataSource>>,
    #[field(unique_items)]
    pub external_ids: Field<Vec<models::ExternalId>>,
    pub external_organization: Field<Box<models::ExternalOrganization>>,
    pub external_system_url: Field<String>,
    pub facebook_id: Field<Box<models::FacebookId>>,
    pub first_name: Field<String>,
    pub home_phone: Field<Box<models::PhoneNumber>>,
    pub identifiers: Field<Vec<models::ContactIdentifier>>,
    pub instagram_id: Field<Box<models::InstagramId>>,
    pub last_name: Field<String>,
    pub line_id: Field<Box<models::LineId>>,
    #[field(read_only)]
    pub merge_operation: Field<Box<models::MergeOperation>>,
    #[field(read_only)]
    pub merge_set: Field<Vec<models::ContactAddressableEntityRef>>,
    #[field(read_only)]
    pub merged_from: Field<Vec<models::ContactAddressableEntityRef>>,
    #[field(read_only)]
    pub merged_to: Field<Box<models::ContactAddressableEntityRef>>,
    pub middle_name: Field<String>,
    pub modify_date: Field<Timestamp>,
    pub other_email: Field<String>,
    pub other_phone: Field<Box<models::PhoneNumber>>,
    pub personal_email: Field<String>,
    pub salutation: Field<String>,
    pub schema: Field<Box<models::DataSchema>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub survey_opt_out: Field<bool>,
    pub title: Field<String>,
    pub twitter_id: Field<Box<models::TwitterId>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::ExternalContactType>>,
    pub whats_app_id: Field<Box<models::WhatsAppId>>,
    pub work_email: Field<String>,
    pub work_phone: Field<Box<models::PhoneNumber>>,
}

#[model]
pub struct ExternalDataSource {
    pub platform: Field<Open<enums::ExternalDataSourcePlatform>>,
    pub url: Field<String>,
}

#[model]
pub struct ExternalId {
    #[field(required)]
    pub external_source: Field<Box<models::ExternalSource>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ExternalOrganization {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub address: Field<Box<models::ContactAddress>>,
    pub company_type: Field<String>,
    pub create_date: Field<Timestamp>,
    pub custom_fields: Field<Map<Json>>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub employee_count: Field<i64>,
    #[field(read_only)]
    pub external_data_sources: Field<Vec<models::ExternalDataSource>>,
    #[field(unique_items)]
    pub external_ids: Field<Vec<models::ExternalId>>,
    pub external_system_url: Field<String>,
    pub fax_number: Field<Box<models::PhoneNumber>>,
    pub identifiers: Field<Vec<models::ExternalOrganizationIdentifier>>,
    pub industry: Field<String>,
    pub modify_date: Field<Timestamp>,
    pub phone_number: Field<Box<models::PhoneNumber>>,
    pub revenue: Field<i64>,
    pub schema: Field<Box<models::DataSchema>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub tags: Field<Vec<String>>,
    pub tickers: Field<Vec<models::Ticker>>,
    pub trustor: Field<Box<models::Trustor>>,
    pub twitter_id: Field<Box<models::TwitterId>>,
    pub websites: Field<Vec<String>>,
}

#[model]
pub struct ExternalOrganizationIdentifier {
    pub date_created: Field<Timestamp>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub external_source: Field<Box<models::ExternalSource>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ExternalOrganizationIdentifierType>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ExternalSource {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub active: Field<bool>,
    pub link_configuration: Field<Box<models::LinkConfiguration>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FacebookId {
    pub display_name: Field<String>,
    #[field(required, unique_items)]
    pub ids: Field<Vec<models::FacebookScopedId>>,
}

#[model]
pub struct FacebookScopedId {
    #[field(required)]
    pub scoped_id: Field<String>,
}

#[model]
pub struct FaxStatus {
    pub active_page: Field<i64>,
    pub baud_rate: Field<i64>,
    pub bytes_transmitted: Field<i64>,
    pub direction: Field<String>,
    pub expected_pages: Field<i64>,
    pub line_errors: Field<i64>,
    pub lines_transmitted: Field<i64>,
    pub page_errors: Field<i64>,
}

#[model]
pub struct IdentityResolutionExternalSource {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct InboundOnlySetting {
    pub inbound: Field<Open<enums::InboundOnlySettingInbound>>,
}

#[model]
pub struct InstagramId {
    pub display_name: Field<String>,
    pub handle: Field<String>,
    #[field(required, unique_items)]
    pub ids: Field<Vec<models::InstagramScopedId>>,
}

#[model]
pub struct InstagramScopedId {
    #[field(required)]
    pub scoped_id: Field<String>,
}

#[model]
pub struct InternalMessage {
    pub id: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub disconnect_type: Field<Open<enums::InternalMessageDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub from_address: Field<Box<models::Address>>,
    pub initial_state: Field<Open<enums::InternalMessageInitialState>>,
    pub messages: Field<Vec<models::InternalMessageDetails>>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub source_user_id: Field<String>,
    pub start_alerting_time: Field<Timestamp>,
    pub state: Field<Open<enums::InternalMessageState>>,
    pub target_user_id: Field<String>,
    pub to_address: Field<Box<models::Address>>,
}

#[model]
pub struct InternalMessageDetails {
    pub message_id: Field<String>,
    pub message_time: Field<Timestamp>,
}

#[model]
pub struct JourneyAction {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub action_map: Field<Box<models::JourneyActionMap>>,
}

#[model]
pub struct JourneyActionMap {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct JourneyContext {
    #[field(required)]
    pub customer: Field<Box<models::JourneyCustomer>>,
    pub customer_session: Field<Box<models::JourneyCustomerSession>>,
    pub triggering_action: Field<Box<models::JourneyAction>>,
}

#[model]
pub struct JourneyCustomer {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub id_type: Field<String>,
}

#[model]
pub struct JourneyCustomerSession {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct JsonSearchResponse {
    pub aggregations: Field<Vec<Json>>,
    #[field(required)]
    pub page_count: Field<i64>,
    #[field(required)]
    pub page_number: Field<i64>,
    #[field(required)]
    pub page_size: Field<i64>,
    #[field(required)]
    pub results: Field<Vec<Json>>,
    #[field(required)]
    pub total: Field<i64>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}

#[model]
pub struct LineId {
    pub display_name: Field<String>,
    #[field(required, unique_items)]
    pub ids: Field<Vec<models::LineUserId>>,
}

#[model]
pub struct LineUserId {
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct LinkConfiguration {
    #[field(required)]
    pub uri_template: Field<String>,
}

#[model]
pub struct MediaType {
    pub r#type: Field<String>,
}

#[model]
pub struct MediaTypeAccess {
    pub inbound: Field<Vec<models::MediaType>>,
    pub outbound: Field<Vec<models::MediaType>>,
}

#[model]
pub struct MediaTypes {
    pub allow: Field<Box<models::MediaTypeAccess>>,
}

#[model]
pub struct MergeOperation {
    #[field(read_only)]
    pub resulting_contact: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub source_contact: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub target_contact: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct Message {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub agent_assistant_id: Field<String>,
    pub authenticated: Field<bool>,
    pub byo_sms_integration_id: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub direction: Field<Open<enums::MessageDirection>>,
    pub disconnect_type: Field<Open<enums::MessageDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub engagement_source: Field<Open<enums::MessageEngagementSource>>,
    pub error_info: Field<Box<models::ErrorBody>>,
    pub from_address: Field<Box<models::Address>>,
    pub held: Field<bool>,
    pub initial_state: Field<Open<enums::MessageInitialState>>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub messages: Field<Vec<models::MessageDetails>>,
    pub park_time: Field<Timestamp>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub queue_media_settings: Field<Box<models::ConversationQueueMediaSettings>>,
    pub recipient_country: Field<String>,
    pub recipient_type: Field<String>,
    pub recording_id: Field<String>,
    pub resume_time: Field<Timestamp>,
    pub script_id: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::MessageState>>,
    pub to_address: Field<Box<models::Address>>,
    pub r#type: Field<Open<enums::MessageType>>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct MessageDetails {
    pub error_info: Field<Box<models::ErrorBody>>,
    pub media: Field<Vec<models::MessageMedia>>,
    pub message_id: Field<String>,
    pub message_metadata: Field<Box<models::ConversationMessageMetadata>>,
    pub message_segment_count: Field<i64>,
    pub message_status: Field<Open<enums::MessageDetailsMessageStatus>>,
    pub message_time: Field<Timestamp>,
    #[field(name = "messageURI", format = "uri")]
    pub message_uri: Field<String>,
    pub social_visibility: Field<Open<enums::MessageDetailsSocialVisibility>>,
    pub stickers: Field<Vec<models::MessageSticker>>,
}

#[model]
pub struct MessageMedia {
    pub id: Field<String>,
    pub name: Field<String>,
    pub content_length_bytes: Field<i64>,
    pub media_type: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct MessageSticker {
    pub id: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct MessagingConfigListing {
    pub entities: Field<Vec<models::MessagingSetting>>,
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
pub struct MessagingSetting {
    #[field(required, read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub content: Field<Box<models::ContentSetting>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub event: Field<Box<models::EventSetting>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub updated_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub version: Field<String>,
}

#[model]
pub struct MessagingSettingDefaultRequest {
    #[field(required)]
    pub setting_id: Field<String>,
}

#[model]
pub struct MessagingSettingRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub content: Field<Box<models::ContentSetting>>,
    pub event: Field<Box<models::EventSetting>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OrgUser {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub acd_auto_answer: Field<bool>,
    pub addresses: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub authorization: Field<Box<models::UserAuthorization>>,
    pub biography: Field<Box<models::Biography>>,
    pub certifications: Field<Vec<String>>,
    pub chat: Field<Box<models::Chat>>,
    #[field(read_only)]
    pub conversation_summary: Field<Box<models::UserConversationSummary>>,
    #[field(read_only)]
    pub date_last_login: Field<Timestamp>,
    #[field(read_only)]
    pub date_welcome_sent: Field<Timestamp>,
    pub department: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub email: Field<String>,
    pub employer_info: Field<Box<models::EmployerInfo>>,
    #[field(read_only)]
    pub geolocation: Field<Box<models::Geolocation>>,
    #[field(read_only)]
    pub groups: Field<Vec<models::Group>>,
    pub images: Field<Vec<models::Image>>,
    #[field(read_only)]
    pub integration_presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub language_preference: Field<String>,
    #[field(read_only)]
    pub languages: Field<Vec<models::UserRoutingLanguage>>,
    pub last_token_issued: Field<Box<models::OAuthLastTokenIssued>>,
    #[field(read_only)]
    pub locations: Field<Vec<models::Location>>,
    pub manager: Field<Box<models::User>>,
    pub organization: Field<Box<models::Organization>>,
    #[field(read_only)]
    pub out_of_office: Field<Box<models::OutOfOffice>>,
    pub preferred_name: Field<String>,
    #[field(read_only)]
    pub presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub primary_contact_info: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub profile_skills: Field<Vec<String>>,
    #[field(read_only)]
    pub routing_status: Field<Box<models::RoutingStatus>>,
    #[field(read_only)]
    pub skills: Field<Vec<models::UserRoutingSkill>>,
    #[field(read_only)]
    pub state: Field<Open<enums::OrgUserState>>,
    #[field(read_only)]
    pub station: Field<Box<models::UserStations>>,
    #[field(read_only)]
    pub team: Field<Box<models::Team>>,
    pub title: Field<String>,
    pub username: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub work_plan_bid_ranks: Field<Box<models::WorkPlanBidRanks>>,
}

#[model]
pub struct Organization {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub default_country_code: Field<String>,
    pub default_language: Field<String>,
    pub default_site_id: Field<String>,
    pub domain: Field<String>,
    #[field(read_only)]
    pub features: Field<Map<bool>>,
    #[field(read_only)]
    pub product_platform: Field<Open<enums::OrganizationProductPlatform>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::OrganizationState>>,
    #[field(name = "supportURI")]
    pub support_uri: Field<String>,
    #[field(read_only)]
    pub third_party_org_name: Field<String>,
    #[field(name = "thirdPartyURI", format = "uri")]
    pub third_party_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
    pub voicemail_enabled: Field<bool>,
}

#[model]
pub struct PagelessDomainEntityListingEvaluationVersion {
    pub entities: Field<Vec<models::EvaluationVersion>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct Participant {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub alerting_timeout_ms: Field<i64>,
    pub ani: Field<String>,
    pub ani_name: Field<String>,
    pub attributes: Field<Map<String>>,
    pub barged_participant_id: Field<String>,
    pub callbacks: Field<Vec<models::Callback>>,
    pub calls: Field<Vec<models::Call>>,
    pub chats: Field<Vec<models::ConversationChat>>,
    pub coached_participant_id: Field<String>,
    pub cobrowsesessions: Field<Vec<models::Cobrowsesession>>,
    pub connected_time: Field<Timestamp>,
    pub consult_participant_id: Field<String>,
    pub conversation_routing_data: Field<Box<models::ConversationRoutingData>>,
    pub dnis: Field<String>,
    pub emails: Field<Vec<models::Email>>,
    pub end_acw_time: Field<Timestamp>,
    pub end_time: Field<Timestamp>,
    pub evaluations: Field<Vec<models::Evaluation>>,
    pub external_contact_id: Field<String>,
    pub external_contact_initial_division_id: Field<String>,
    pub external_organization_id: Field<String>,
    pub flagged_reason: Field<Open<enums::ParticipantFlaggedReason>>,
    pub group_id: Field<String>,
    pub internal_messages: Field<Vec<models::InternalMessage>>,
    pub locale: Field<String>,
    pub media_roles: Field<Vec<String>>,
    pub messages: Field<Vec<models::Message>>,
    pub monitored_participant_id: Field<String>,
    pub participant_type: Field<String>,
    pub purpose: Field<String>,
    pub queue_id: Field<String>,
    pub queue_name: Field<String>,
    pub screen_monitorings: Field<Vec<models::ScreenMonitoring>>,
    pub screen_recording_state: Field<Open<enums::ParticipantScreenRecordingState>>,
    pub screenshares: Field<Vec<models::Screenshare>>,
    pub social_expressions: Field<Vec<models::SocialExpression>>,
    pub start_acw_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub team_id: Field<String>,
    pub user_id: Field<String>,
    pub user_uri: Field<String>,
    pub videos: Field<Vec<models::Video>>,
    pub wrapup: Field<Box<models::Wrapup>>,
    pub wrapup_prompt: Field<Open<enums::ParticipantWrapupPrompt>>,
    pub wrapup_required: Field<bool>,
    pub wrapup_skipped: Field<bool>,
    pub wrapup_timeout_ms: Field<i64>,
}

#[model]
pub struct PhoneColumn {
    #[field(required)]
    pub column_name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct PhoneNumber {
    #[field(name = "acceptsSMS")]
    pub accepts_sms: Field<bool>,
    pub country_code: Field<String>,
    pub display: Field<String>,
    pub e164: Field<String>,
    pub extension: Field<i64>,
    pub normalization_country_code: Field<String>,
    pub user_input: Field<String>,
}

#[model]
pub struct PhoneNumberColumn {
    pub callable_time_column_name: Field<String>,
    pub column_name: Field<String>,
    pub r#type: Field<String>,
}

#[model]
pub struct QuestionGroupSettings {
    pub question_group_context_id: Field<String>,
    pub question_settings: Field<Vec<models::QuestionSettings>>,
}

#[model]
pub struct QuestionSettings {
    pub question_context_id: Field<String>,
    pub settings: Field<Box<models::AiScoringSetting>>,
}

#[model]
pub struct Queue {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub acw_settings: Field<Box<models::AcwSettings>>,
    pub agent_owned_routing: Field<Box<models::AgentOwnedRouting>>,
    pub auto_answer_only: Field<bool>,
    pub bullseye: Field<Box<models::Bullseye>>,
    pub calling_party_name: Field<String>,
    pub calling_party_number: Field<String>,
    pub canned_response_libraries: Field<Box<models::CannedResponseLibraries>>,
    pub conditional_group_activation: Field<Box<models::ConditionalGroupActivation>>,
    pub conditional_group_routing: Field<Box<models::ConditionalGroupRouting>>,
    pub created_by: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub default_scripts: Field<Map<models::Script>>,
    pub description: Field<String>,
    pub direct_routing: Field<Box<models::DirectRouting>>,
    pub division: Field<Box<models::Division>>,
    pub email_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub enable_audio_monitoring: Field<bool>,
    pub enable_manual_assignment: Field<bool>,
    pub enable_transcription: Field<bool>,
    #[field(read_only)]
    pub joined_member_count: Field<i64>,
    pub last_agent_routing_mode: Field<Open<enums::QueueLastAgentRoutingMode>>,
    pub media_settings: Field<Box<models::QueueMediaSettings>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(unique_items)]
    pub member_groups: Field<Vec<models::MemberGroup>>,
    pub message_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub modified_by: Field<String>,
    pub on_hold_prompt: Field<Box<models::DomainEntityRef>>,
    pub outbound_email_address: Field<Box<models::QueueEmailAddress>>,
    pub outbound_messaging_addresses: Field<Box<models::QueueMessagingAddresses>>,
    pub peer_id: Field<String>,
    pub queue_flow: Field<Box<models::DomainEntityRef>>,
    pub routing_rules: Field<Vec<models::RoutingRule>>,
    pub scoring_method: Field<Open<enums::QueueScoringMethod>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub skill_evaluation_method: Field<Open<enums::QueueSkillEvaluationMethod>>,
    pub suppress_in_queue_call_recording: Field<bool>,
    #[field(read_only)]
    pub user_member_count: Field<i64>,
    pub whisper_prompt: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct RecordersState {
    pub adhoc_state: Field<Open<enums::RecordersStateAdhocState>>,
    pub agent_experience_state: Field<Open<enums::RecordersStateAgentExperienceState>>,
    pub customer_experience_state: Field<Open<enums::RecordersStateCustomerExperienceState>>,
    pub snippet_state: Field<Open<enums::RecordersStateSnippetState>>,
}

#[model]
pub struct RestErrorDetail {
    #[field(read_only)]
    pub details: Field<String>,
    #[field(required, read_only)]
    pub error: Field<String>,
    pub user_params: Field<Vec<models::UserParam>>,
}

#[model]
pub struct SchemaQuantityLimits {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub max_field_description_characters: Field<i64>,
    #[field(read_only)]
    pub max_field_name_characters: Field<i64>,
    #[field(read_only)]
    pub max_field_title_characters: Field<i64>,
    #[field(read_only)]
    pub max_number_of_fields_per_org: Field<i64>,
    #[field(read_only)]
    pub max_number_of_fields_per_schema: Field<i64>,
    #[field(read_only)]
    pub max_number_of_schemas_per_org: Field<i64>,
    #[field(read_only)]
    pub max_schema_description_characters: Field<i64>,
    #[field(read_only)]
    pub max_schema_name_characters: Field<i64>,
    #[field(read_only)]
    pub min_field_description_characters: Field<i64>,
    #[field(read_only)]
    pub min_field_name_characters: Field<i64>,
    #[field(read_only)]
    pub min_field_title_characters: Field<i64>,
    #[field(read_only)]
    pub min_schema_description_characters: Field<i64>,
    #[field(read_only)]
    pub min_schema_name_characters: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ScoredAgent {
    pub agent: Field<Box<models::DomainEntityRef>>,
    pub score: Field<i64>,
}

#[model]
pub struct ScreenMonitoring {
    pub id: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub count: Field<i64>,
    pub disconnect_type: Field<Open<enums::ScreenMonitoringDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub initial_state: Field<Open<enums::ScreenMonitoringInitialState>>,
    pub monitoring_type: Field<Open<enums::ScreenMonitoringMonitoringType>>,
    pub provider: Field<String>,
    pub screen_monitoring: Field<Box<models::AddressableEntityRef>>,
    pub segments: Field<Vec<models::Segment>>,
    pub state: Field<Open<enums::ScreenMonitoringState>>,
    pub target_user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct Screenshare {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub context: Field<String>,
    pub disconnect_type: Field<Open<enums::ScreenshareDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub initial_state: Field<Open<enums::ScreenshareInitialState>>,
    pub peer_count: Field<i64>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub sharing: Field<bool>,
    pub start_alerting_time: Field<Timestamp>,
    pub state: Field<Open<enums::ScreenshareState>>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct SearchSort {
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::SearchSortSortOrder>>,
}

#[model]
pub struct Segment {
    pub disconnect_type: Field<String>,
    #[field(required)]
    pub end_time: Field<Timestamp>,
    pub how_ended: Field<String>,
    #[field(required)]
    pub start_time: Field<Timestamp>,
    pub r#type: Field<String>,
}

#[model]
pub struct SettingDirection {
    pub inbound: Field<Open<enums::SettingDirectionInbound>>,
    pub outbound: Field<Open<enums::SettingDirectionOutbound>>,
}

#[model]
pub struct SocialExpression {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub disconnect_type: Field<Open<enums::SocialExpressionDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub held: Field<bool>,
    pub peer_id: Field<String>,
    pub preview_text: Field<String>,
    pub provider: Field<String>,
    pub recording_id: Field<String>,
    pub script_id: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub social_media_hub: Field<String>,
    pub social_media_id: Field<String>,
    pub social_user_name: Field<String>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::SocialExpressionState>>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct StorySetting {
    pub mention: Field<Box<models::InboundOnlySetting>>,
    pub reply: Field<Box<models::InboundOnlySetting>>,
}

#[model]
pub struct SupportedContent {
    #[field(required, read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub media_types: Field<Box<models::MediaTypes>>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct SupportedContentListing {
    pub entities: Field<Vec<models::SupportedContent>>,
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
pub struct SupportedContentReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub media_types: Field<Box<models::MediaTypes>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Ticker {
    #[field(required)]
    pub exchange: Field<String>,
    #[field(required)]
    pub symbol: Field<String>,
}

#[model]
pub struct TopicDuration {
    #[field(read_only)]
    pub total_milliseconds: Field<i64>,
}

#[model]
pub struct TopicOffset {
    #[field(read_only)]
    pub character_count: Field<i64>,
    #[field(read_only)]
    pub word_count: Field<i64>,
}

#[model]
pub struct TranscriptTopic {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub confidence: Field<i64>,
    pub duration: Field<Box<models::TopicDuration>>,
    #[field(read_only)]
    pub offset: Field<Box<models::TopicOffset>>,
    #[field(read_only)]
    pub recording_location: Field<i64>,
    #[field(read_only)]
    pub start_time_milliseconds: Field<i64>,
    #[field(read_only)]
    pub topic_phrase: Field<String>,
    #[field(read_only)]
    pub transcript_phrase: Field<String>,
}

#[model]
pub struct TransferDestination {
    pub address: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct TransferInitiator {
    pub user_id: Field<String>,
}

#[model]
pub struct TransferResponse {
    pub id: Field<String>,
    pub date_issued: Field<Timestamp>,
    pub destination: Field<Box<models::TransferDestination>>,
    pub initiator: Field<Box<models::TransferInitiator>>,
    pub modified_by: Field<Box<models::TransferResponseModifiedBy>>,
    pub state: Field<Open<enums::TransferResponseState>>,
    pub transfer_type: Field<Open<enums::TransferResponseTransferType>>,
}

#[model]
pub struct TransferResponseModifiedBy {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TrusteeAuthorization {
    #[field(read_only)]
    pub permissions: Field<Vec<String>>,
}

#[model]
pub struct Trustor {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub authorization: Field<Box<models::TrusteeAuthorization>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::OrgUser>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(read_only)]
    pub organization: Field<Box<models::Organization>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TwitterId {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub profile_url: Field<String>,
    pub screen_name: Field<String>,
    #[field(read_only)]
    pub verified: Field<bool>,
}

#[model]
pub struct TypingSetting {
    pub on: Field<Box<models::SettingDirection>>,
}

#[model]
pub struct UserParam {
    pub key: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct Video {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub audio_muted: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub context: Field<String>,
    pub disconnect_type: Field<Open<enums::VideoDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub initial_state: Field<Open<enums::VideoInitialState>>,
    pub msids: Field<Vec<String>>,
    pub peer_count: Field<i64>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub self_: Field<Box<models::Address>>,
    pub sharing_screen: Field<bool>,
    pub start_alerting_time: Field<Timestamp>,
    pub state: Field<Open<enums::VideoState>>,
    pub video_muted: Field<bool>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct VisibilityCondition {
    pub combining_operation: Field<Open<enums::VisibilityConditionCombiningOperation>>,
    pub predicates: Field<Vec<Json>>,
}

#[model]
pub struct Voicemail {
    pub id: Field<String>,
    pub upload_status: Field<Open<enums::VoicemailUploadStatus>>,
}

#[model]
pub struct WebChatConversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub member: Field<Box<models::WebChatMemberInfo>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WebChatMemberInfo {
    pub id: Field<String>,
    pub authenticated_guest: Field<bool>,
    #[field(format = "uri")]
    pub avatar_image_url: Field<String>,
    pub custom_fields: Field<Map<String>>,
    pub display_name: Field<String>,
    pub email: Field<String>,
    pub first_name: Field<String>,
    pub join_date: Field<Timestamp>,
    pub last_name: Field<String>,
    pub leave_date: Field<Timestamp>,
    pub phone_number: Field<String>,
    #[field(required)]
    pub role: Field<Open<enums::WebChatMemberInfoRole>>,
    pub state: Field<Open<enums::WebChatMemberInfoState>>,
}

#[model]
pub struct WebChatMessage {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub body: Field<String>,
    #[field(required)]
    pub body_type: Field<Open<enums::WebChatMessageBodyType>>,
    #[field(required)]
    pub conversation: Field<Box<models::WebChatConversation>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub sender: Field<Box<models::WebChatMemberInfo>>,
    #[field(required)]
    pub timestamp: Field<Timestamp>,
}

#[model]
pub struct WebChatMessageEntityList {
    pub entities: Field<Vec<models::WebChatMessage>>,
    pub next: Field<String>,
    pub page_size: Field<i64>,
    pub previous_page: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WebChatTyping {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub conversation: Field<Box<models::WebChatConversation>>,
    #[field(required)]
    pub sender: Field<Box<models::WebChatMemberInfo>>,
    #[field(required)]
    pub timestamp: Field<Timestamp>,
}

#[model]
pub struct WhatsAppId {
    pub display_name: Field<String>,
    #[field(required)]
    pub phone_number: Field<Box<models::PhoneNumber>>,
}

#[model]
pub struct Wrapup {
    pub name: Field<String>,
    pub code: Field<String>,
    pub duration_seconds: Field<i64>,
    pub end_time: Field<Timestamp>,
    pub notes: Field<String>,
    pub provisional: Field<bool>,
    pub tags: Field<Vec<String>>,
}

#[model]
pub struct WrapupCode {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub created_by: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::StarrableDivision>>,
    pub modified_by: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
