// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CallCommand {
    #[field(required)]
    pub call_number: Field<String>,
    pub phone_column: Field<String>,
}

#[model]
pub struct CallConversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub divisions: Field<Vec<models::ConversationDivisionMembership>>,
    pub inactivity_timeout: Field<Timestamp>,
    pub max_participants: Field<i64>,
    #[field(format = "uri")]
    pub other_media_uris: Field<Vec<String>>,
    pub participants: Field<Vec<models::CallMediaParticipant>>,
    pub recent_transfers: Field<Vec<models::TransferResponse>>,
    pub recording_state: Field<Open<enums::CallConversationRecordingState>>,
    pub secure_pause: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub utilization_label_id: Field<String>,
}

#[model]
pub struct CallConversationEntityListing {
    pub entities: Field<Vec<models::CallConversation>>,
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
pub struct CallMediaParticipant {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub alerting_timeout_ms: Field<i64>,
    pub ani: Field<String>,
    pub attributes: Field<Map<String>>,
    pub barged_participant_id: Field<String>,
    pub barged_time: Field<Timestamp>,
    pub coached_participant_id: Field<String>,
    pub confined: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub consult_participant_id: Field<String>,
    pub conversation_routing_data: Field<Box<models::ConversationRoutingData>>,
    pub direction: Field<Open<enums::CallMediaParticipantDirection>>,
    pub disconnect_type: Field<Open<enums::CallMediaParticipantDisconnectType>>,
    pub disposition: Field<Box<models::Disposition>>,
    pub dnis: Field<String>,
    pub document_id: Field<String>,
    pub end_acw_time: Field<Timestamp>,
    pub end_time: Field<Timestamp>,
    pub error_info: Field<Box<models::ErrorInfo>>,
    pub external_contact: Field<Box<models::DomainEntityRef>>,
    pub external_contact_initial_division_id: Field<String>,
    pub external_organization: Field<Box<models::DomainEntityRef>>,
    pub fax_status: Field<Box<models::FaxStatus>>,
    pub flagged_reason: Field<Open<enums::CallMediaParticipantFlaggedReason>>,
    pub group: Field<Box<models::DomainEntityRef>>,
    pub held: Field<bool>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub media_roles: Field<Vec<String>>,
    pub monitored_participant_id: Field<String>,
    pub muted: Field<bool>,
    pub park_time: Field<Timestamp>,
    pub peer: Field<String>,
    pub provider: Field<String>,
    pub purpose: Field<String>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub recorders_state: Field<Box<models::RecordersState>>,
    pub recording: Field<bool>,
    pub recording_state: Field<Open<enums::CallMediaParticipantRecordingState>>,
    pub resume_time: Field<Timestamp>,
    pub script: Field<Box<models::DomainEntityRef>>,
    pub secure_pause: Field<bool>,
    pub start_acw_time: Field<Timestamp>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub state: Field<Open<enums::CallMediaParticipantState>>,
    pub team: Field<Box<models::DomainEntityRef>>,
    pub transfer_source: Field<String>,
    pub user: Field<Box<models::DomainEntityRef>>,
    pub uui_data: Field<String>,
    pub wrapup: Field<Box<models::Wrapup>>,
    pub wrapup_prompt: Field<String>,
    pub wrapup_required: Field<bool>,
    pub wrapup_skipped: Field<bool>,
    pub wrapup_timeout_ms: Field<i64>,
}

#[model]
pub struct CreateCallRequest {
    pub attributes: Field<Map<String>>,
    pub call_from_queue_id: Field<String>,
    pub call_queue_id: Field<String>,
    pub call_user_id: Field<String>,
    pub caller_id: Field<String>,
    pub caller_id_name: Field<String>,
    pub conversation_ids: Field<Vec<String>>,
    pub external_contact_id: Field<String>,
    pub label: Field<String>,
    pub language_id: Field<String>,
    pub participants: Field<Vec<models::Destination>>,
    pub phone_number: Field<String>,
    pub priority: Field<i64>,
    pub routing_skill_expression: Field<String>,
    pub routing_skills_ids: Field<Vec<String>>,
    pub uui_data: Field<String>,
}

#[model]
pub struct CreateCallResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Destination {
    pub name: Field<String>,
    pub address: Field<String>,
    pub queue_id: Field<String>,
    pub user_id: Field<String>,
}
