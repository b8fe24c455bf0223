// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct InternalMessageConversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub divisions: Field<Vec<models::ConversationDivisionMembership>>,
    pub inactivity_timeout: Field<Timestamp>,
    #[field(format = "uri")]
    pub other_media_uris: Field<Vec<String>>,
    pub participants: Field<Vec<models::InternalMessageMediaParticipant>>,
    pub recent_transfers: Field<Vec<models::TransferResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub utilization_label_id: Field<String>,
}

#[model]
pub struct InternalMessageConversationEntityListing {
    pub entities: Field<Vec<models::InternalMessageConversation>>,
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
pub struct InternalMessageMediaParticipant {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub alerting_timeout_ms: Field<i64>,
    pub attributes: Field<Map<String>>,
    pub connected_time: Field<Timestamp>,
    pub conversation_routing_data: Field<Box<models::ConversationRoutingData>>,
    pub direction: Field<Open<enums::InternalMessageMediaParticipantDirection>>,
    pub disconnect_type: Field<Open<enums::InternalMessageMediaParticipantDisconnectType>>,
    pub end_acw_time: Field<Timestamp>,
    pub end_time: Field<Timestamp>,
    pub error_info: Field<Box<models::ErrorInfo>>,
    pub external_contact: Field<Box<models::DomainEntityRef>>,
    pub external_contact_initial_division_id: Field<String>,
    pub external_organization: Field<Box<models::DomainEntityRef>>,
    pub flagged_reason: Field<Open<enums::InternalMessageMediaParticipantFlaggedReason>>,
    pub from_address: Field<Box<models::Address>>,
    pub held: Field<bool>,
    pub internal_message_id: Field<String>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub media_roles: Field<Vec<String>>,
    pub messages: Field<Vec<models::InternalMessageDetails>>,
    pub park_time: Field<Timestamp>,
    pub peer: Field<String>,
    pub provider: Field<String>,
    pub purpose: Field<String>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub resume_time: Field<Timestamp>,
    pub script: Field<Box<models::DomainEntityRef>>,
    pub source_user: Field<Box<models::AddressableEntityRef>>,
    pub start_acw_time: Field<Timestamp>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub state: Field<Open<enums::InternalMessageMediaParticipantState>>,
    pub target_user: Field<Box<models::AddressableEntityRef>>,
    pub team: Field<Box<models::DomainEntityRef>>,
    pub to_address: Field<Box<models::Address>>,
    pub user: Field<Box<models::DomainEntityRef>>,
    pub wrapup: Field<Box<models::Wrapup>>,
    pub wrapup_prompt: Field<String>,
    pub wrapup_required: Field<bool>,
    pub wrapup_skipped: Field<bool>,
    pub wrapup_timeout_ms: Field<i64>,
}
