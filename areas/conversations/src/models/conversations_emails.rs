// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentlessEmailSendRequestDto {
    pub conversation_id: Field<String>,
    #[field(required)]
    pub from_address: Field<Box<models::EmailAddress>>,
    pub html_body: Field<String>,
    pub reply_to_address: Field<Box<models::EmailAddress>>,
    #[field(required)]
    pub sender_type: Field<Open<enums::AgentlessEmailSendRequestDtoSenderType>>,
    pub subject: Field<String>,
    pub text_body: Field<String>,
    #[field(required)]
    pub to_addresses: Field<Vec<models::EmailAddress>>,
}

#[model]
pub struct AgentlessEmailSendResponseDto {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub from_address: Field<Box<models::EmailAddress>>,
    pub reply_to_address: Field<Box<models::EmailAddress>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub sender_type: Field<Open<enums::AgentlessEmailSendResponseDtoSenderType>>,
    pub subject: Field<String>,
    #[field(required)]
    pub to_addresses: Field<Vec<models::EmailAddress>>,
}

#[model]
pub struct CopyAttachmentsRequest {
    #[field(required)]
    pub attachments: Field<Vec<models::Attachment>>,
    #[field(required)]
    pub source_message: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct CreateEmailRequest {
    pub attributes: Field<Map<String>>,
    pub direction: Field<Open<enums::CreateEmailRequestDirection>>,
    pub external_contact_id: Field<String>,
    pub flow_id: Field<String>,
    pub from_address: Field<String>,
    pub from_name: Field<String>,
    pub html_body: Field<String>,
    pub language_id: Field<String>,
    pub priority: Field<i64>,
    #[field(required)]
    pub provider: Field<String>,
    pub queue_id: Field<String>,
    pub skill_expression: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    pub subject: Field<String>,
    pub text_body: Field<String>,
    pub to_address: Field<String>,
    pub to_name: Field<String>,
    #[field(min_length = 0, max_length = 36)]
    pub utilization_label: Field<String>,
}

#[model]
pub struct DraftManipulationRequest {
    pub draft_type: Field<Open<enums::DraftManipulationRequestDraftType>>,
    pub translate: Field<Box<models::HistoryHeadersTranslation>>,
}

#[model]
pub struct EmailConversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub divisions: Field<Vec<models::ConversationDivisionMembership>>,
    pub inactivity_timeout: Field<Timestamp>,
    #[field(format = "uri")]
    pub other_media_uris: Field<Vec<String>>,
    pub participants: Field<Vec<models::EmailMediaParticipant>>,
    pub recent_transfers: Field<Vec<models::TransferResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub utilization_label_id: Field<String>,
}

#[model]
pub struct EmailConversationEntityListing {
    pub entities: Field<Vec<models::EmailConversation>>,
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
pub struct EmailMediaParticipant {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub alerting_timeout_ms: Field<i64>,
    pub attributes: Field<Map<String>>,
    pub auto_generated: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub conversation_routing_data: Field<Box<models::ConversationRoutingData>>,
    pub direction: Field<Open<enums::EmailMediaParticipantDirection>>,
    pub disconnect_type: Field<Open<enums::EmailMediaParticipantDisconnectType>>,
    pub draft_attachments: Field<Vec<models::Attachment>>,
    pub end_acw_time: Field<Timestamp>,
    pub end_time: Field<Timestamp>,
    pub error_info: Field<Box<models::ErrorInfo>>,
    pub external_contact: Field<Box<models::DomainEntityRef>>,
    pub external_contact_initial_division_id: Field<String>,
    pub external_organization: Field<Box<models::DomainEntityRef>>,
    pub flagged_reason: Field<Open<enums::EmailMediaParticipantFlaggedReason>>,
    pub held: Field<bool>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub media_roles: Field<Vec<String>>,
    pub message_id: Field<String>,
    pub messages_sent: Field<i64>,
    pub park_time: Field<Timestamp>,
    pub peer: Field<String>,
    pub provider: Field<String>,
    pub purpose: Field<String>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub resume_time: Field<Timestamp>,
    pub script: Field<Box<models::DomainEntityRef>>,
    pub spam: Field<bool>,
    pub start_acw_time: Field<Timestamp>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub state: Field<Open<enums::EmailMediaParticipantState>>,
    pub subject: Field<String>,
    pub team: Field<Box<models::DomainEntityRef>>,
    pub user: Field<Box<models::DomainEntityRef>>,
    pub wrapup: Field<Box<models::Wrapup>>,
    pub wrapup_prompt: Field<String>,
    pub wrapup_required: Field<bool>,
    pub wrapup_skipped: Field<bool>,
    pub wrapup_timeout_ms: Field<i64>,
}

#[model]
pub struct EmailMessage {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub attachments: Field<Vec<models::Attachment>>,
    pub bcc: Field<Vec<models::EmailAddress>>,
    pub cc: Field<Vec<models::EmailAddress>>,
    pub draft_type: Field<Open<enums::EmailMessageDraftType>>,
    #[field(read_only)]
    pub email_size_bytes: Field<i64>,
    #[field(required)]
    pub from: Field<Box<models::EmailAddress>>,
    pub history_included: Field<bool>,
    pub html_body: Field<String>,
    #[field(read_only)]
    pub max_email_size_bytes: Field<i64>,
    pub reply_to: Field<Box<models::EmailAddress>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::EmailMessageState>>,
    pub subject: Field<String>,
    #[field(required)]
    pub text_body: Field<String>,
    pub time: Field<Timestamp>,
    #[field(required)]
    pub to: Field<Vec<models::EmailAddress>>,
}

#[model]
pub struct EmailMessagePreview {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub attachments: Field<Vec<models::Attachment>>,
    pub bcc: Field<Vec<models::EmailAddress>>,
    pub cc: Field<Vec<models::EmailAddress>>,
    pub draft_type: Field<Open<enums::EmailMessagePreviewDraftType>>,
    #[field(read_only)]
    pub email_size_bytes: Field<i64>,
    #[field(required)]
    pub from: Field<Box<models::EmailAddress>>,
    pub history_included: Field<bool>,
    #[field(read_only)]
    pub max_email_size_bytes: Field<i64>,
    pub reply_to: Field<Box<models::EmailAddress>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::EmailMessagePreviewState>>,
    pub subject: Field<String>,
    pub text_body_preview: Field<String>,
    pub time: Field<Timestamp>,
    #[field(required)]
    pub to: Field<Vec<models::EmailAddress>>,
}

#[model]
pub struct EmailMessagePreviewListing {
    pub entities: Field<Vec<models::EmailMessagePreview>>,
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
pub struct EmailMessageReply {
    pub attachments: Field<Vec<models::Attachment>>,
    pub bcc: Field<Vec<models::EmailAddress>>,
    pub cc: Field<Vec<models::EmailAddress>>,
    #[field(read_only)]
    pub email_size_bytes: Field<i64>,
    #[field(required)]
    pub from: Field<Box<models::EmailAddress>>,
    pub history_included: Field<bool>,
    pub html_body: Field<String>,
    #[field(read_only)]
    pub max_email_size_bytes: Field<i64>,
    pub reply_to: Field<Box<models::EmailAddress>>,
    pub subject: Field<String>,
    #[field(required)]
    pub text_body: Field<String>,
    pub time: Field<Timestamp>,
    #[field(required)]
    pub to: Field<Vec<models::EmailAddress>>,
}

#[model]
pub struct EmailsSettings {
    pub sending_size_limit: Field<i64>,
}

#[model]
pub struct HistoryHeadersTranslation {
    #[field(required)]
    pub cc: Field<String>,
    #[field(required)]
    pub forward_prefix: Field<String>,
    #[field(required)]
    pub from: Field<String>,
    #[field(required)]
    pub language: Field<String>,
    #[field(required)]
    pub reply_prefix: Field<String>,
    #[field(required)]
    pub sent: Field<String>,
    #[field(required)]
    pub subject: Field<String>,
    pub time_zone: Field<String>,
    #[field(required)]
    pub to: Field<String>,
}

#[model]
pub struct InboundMessageRequest {
    pub attributes: Field<Map<String>>,
    pub flow_id: Field<String>,
    pub from_address: Field<String>,
    pub from_name: Field<String>,
    pub language_id: Field<String>,
    pub priority: Field<i64>,
    #[field(required)]
    pub provider: Field<String>,
    pub queue_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    pub subject: Field<String>,
    pub to_address: Field<String>,
    pub to_name: Field<String>,
}

#[model]
pub struct ParkingStateRequest {
    pub resume_time: Field<Timestamp>,
    #[field(required)]
    pub state: Field<Open<enums::ParkingStateRequestState>>,
}

#[model]
pub struct UploadAttachmentRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub content_length_bytes: Field<i64>,
    pub content_md5: Field<String>,
    pub inline_image: Field<bool>,
}

#[model]
pub struct UploadAttachmentResponse {
    pub name: Field<String>,
    pub attachment_id: Field<String>,
    pub conversation_id: Field<String>,
    pub headers: Field<Map<String>>,
    pub url: Field<String>,
}
