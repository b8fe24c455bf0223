// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AssignedWrapupCode {
    pub code: Field<String>,
    pub duration_seconds: Field<i64>,
    pub end_time: Field<Timestamp>,
    pub notes: Field<String>,
    pub tags: Field<Vec<String>>,
}

#[model]
pub struct BulkCallbackDisconnectRequest {
    #[field(required)]
    pub callback_disconnect_identifiers: Field<Vec<models::CallbackDisconnectIdentifier>>,
}

#[model]
pub struct BulkCallbackPatchRequest {
    #[field(required)]
    pub patch_callback_requests: Field<Vec<models::PatchCallbackRequest>>,
}

#[model]
pub struct BulkCallbackPatchResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResult>>,
}

#[model]
pub struct CallbackConversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub divisions: Field<Vec<models::ConversationDivisionMembership>>,
    pub inactivity_timeout: Field<Timestamp>,
    #[field(format = "uri")]
    pub other_media_uris: Field<Vec<String>>,
    pub participants: Field<Vec<models::CallbackMediaParticipant>>,
    pub recent_transfers: Field<Vec<models::TransferResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub utilization_label_id: Field<String>,
}

#[model]
pub struct CallbackConversationEntityListing {
    pub entities: Field<Vec<models::CallbackConversation>>,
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
pub struct CallbackDisconnectIdentifier {
    #[field(required)]
    pub callback_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
}

#[model]
pub struct CallbackIdentifier {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::CallbackIdentifierType>>,
}

#[model]
pub struct CallbackMediaParticipant {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub alerting_timeout_ms: Field<i64>,
    pub attributes: Field<Map<String>>,
    pub automated_callback_config_id: Field<String>,
    pub callback_numbers: Field<Vec<String>>,
    pub callback_scheduled_time: Field<Timestamp>,
    pub callback_user_name: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub conversation_routing_data: Field<Box<models::ConversationRoutingData>>,
    pub direction: Field<Open<enums::CallbackMediaParticipantDirection>>,
    pub disconnect_type: Field<Open<enums::CallbackMediaParticipantDisconnectType>>,
    pub end_acw_time: Field<Timestamp>,
    pub end_time: Field<Timestamp>,
    pub error_info: Field<Box<models::ErrorInfo>>,
    pub external_campaign: Field<bool>,
    pub external_contact: Field<Box<models::DomainEntityRef>>,
    pub external_contact_initial_division_id: Field<String>,
    pub external_organization: Field<Box<models::DomainEntityRef>>,
    pub flagged_reason: Field<Open<enums::CallbackMediaParticipantFlaggedReason>>,
    pub held: Field<bool>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub media_roles: Field<Vec<String>>,
    pub outbound_preview: Field<Box<models::DialerPreview>>,
    pub park_time: Field<Timestamp>,
    pub peer: Field<String>,
    pub provider: Field<String>,
    pub purpose: Field<String>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub resume_time: Field<Timestamp>,
    pub script: Field<Box<models::DomainEntityRef>>,
    pub skip_enabled: Field<bool>,
    pub start_acw_time: Field<Timestamp>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub state: Field<Open<enums::CallbackMediaParticipantState>>,
    pub team: Field<Box<models::DomainEntityRef>>,
    pub timeout_seconds: Field<i64>,
    pub user: Field<Box<models::DomainEntityRef>>,
    pub voicemail: Field<Box<models::Voicemail>>,
    pub wrapup: Field<Box<models::Wrapup>>,
    pub wrapup_prompt: Field<String>,
    pub wrapup_required: Field<bool>,
    pub wrapup_skipped: Field<bool>,
    pub wrapup_timeout_ms: Field<i64>,
}

#[model]
pub struct CreateCallbackCommand {
    #[field(required)]
    pub callback_numbers: Field<Vec<String>>,
    pub callback_scheduled_time: Field<Timestamp>,
    pub callback_user_name: Field<String>,
    pub caller_id: Field<String>,
    pub caller_id_name: Field<String>,
    pub country_code: Field<String>,
    pub customer_first_callback_delivery_mode:
        Field<Open<enums::CreateCallbackCommandCustomerFirstCallbackDeliveryMode>>,
    pub data: Field<Map<String>>,
    pub queue_id: Field<String>,
    pub routing_data: Field<Box<models::RoutingData>>,
    pub script_id: Field<String>,
    pub validate_callback_numbers: Field<bool>,
}

#[model]
pub struct CreateCallbackResponse {
    #[field(required)]
    pub callback_identifiers: Field<Vec<models::CallbackIdentifier>>,
    #[field(required)]
    pub conversation: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct MediaParticipantRequest {
    pub confined: Field<bool>,
    pub held: Field<bool>,
    pub muted: Field<bool>,
    pub recording: Field<bool>,
    pub resume_time: Field<Timestamp>,
    pub state: Field<Open<enums::MediaParticipantRequestState>>,
    pub wrapup: Field<Box<models::WrapupInput>>,
    pub wrapup_skipped: Field<bool>,
}

#[model]
pub struct ParticipantAttributes {
    pub attributes: Field<Map<String>>,
}

#[model]
pub struct PatchCallbackRequest {
    #[field(required)]
    pub agent_id: Field<String>,
    pub callback_numbers: Field<Vec<String>>,
    pub callback_scheduled_time: Field<Timestamp>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub country_code: Field<String>,
    pub customer_first_callback_delivery_mode:
        Field<Open<enums::PatchCallbackRequestCustomerFirstCallbackDeliveryMode>>,
    pub queue_id: Field<String>,
    pub validate_callback_numbers: Field<bool>,
}

#[model]
pub struct PatchCallbackResponse {
    #[field(required)]
    pub callback_identifiers: Field<Vec<models::CallbackIdentifier>>,
    #[field(required)]
    pub conversation: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct RoutingData {
    pub label: Field<String>,
    pub language_id: Field<String>,
    pub preferred_agent_ids: Field<Vec<String>>,
    pub priority: Field<i64>,
    #[field(required)]
    pub queue_id: Field<String>,
    pub routing_flags: Field<Vec<String>>,
    pub scored_agents: Field<Vec<models::ScoredAgent>>,
    pub skill_expression: Field<String>,
    pub skill_ids: Field<Vec<String>>,
}

#[model]
pub struct SetRecordingState {
    pub recording_state: Field<Open<enums::SetRecordingStateRecordingState>>,
}

#[model]
pub struct TransferRequest {
    pub address: Field<String>,
    pub keep_internal_message_alive: Field<bool>,
    pub queue_id: Field<String>,
    pub transfer_type: Field<Open<enums::TransferRequestTransferType>>,
    pub user_id: Field<String>,
    pub user_name: Field<String>,
    pub voicemail: Field<bool>,
}

#[model]
pub struct WrapupInput {
    pub name: Field<String>,
    pub code: Field<String>,
    pub disable_end_time_updates: Field<bool>,
    pub duration_seconds: Field<i64>,
    pub end_time: Field<Timestamp>,
    pub notes: Field<String>,
    pub provisional: Field<bool>,
    pub tags: Field<Vec<String>>,
}
