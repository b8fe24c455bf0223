// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CobrowseConversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub divisions: Field<Vec<models::ConversationDivisionMembership>>,
    pub inactivity_timeout: Field<Timestamp>,
    #[field(format = "uri")]
    pub other_media_uris: Field<Vec<String>>,
    pub participants: Field<Vec<models::CobrowseMediaParticipant>>,
    pub recent_transfers: Field<Vec<models::TransferResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub utilization_label_id: Field<String>,
}

#[model]
pub struct CobrowseConversationEntityListing {
    pub entities: Field<Vec<models::CobrowseConversation>>,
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
pub struct CobrowseMediaParticipant {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub alerting_timeout_ms: Field<i64>,
    pub attributes: Field<Map<String>>,
    pub cobrowse_role: Field<String>,
    pub cobrowse_session_id: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub controlling: Field<Vec<String>>,
    pub conversation_routing_data: Field<Box<models::ConversationRoutingData>>,
    pub direction: Field<Open<enums::CobrowseMediaParticipantDirection>>,
    pub disconnect_type: Field<Open<enums::CobrowseMediaParticipantDisconnectType>>,
    pub end_acw_time: Field<Timestamp>,
    pub end_time: Field<Timestamp>,
    pub error_info: Field<Box<models::ErrorInfo>>,
    pub external_contact: Field<Box<models::DomainEntityRef>>,
    pub external_contact_initial_division_id: Field<String>,
    pub external_organization: Field<Box<models::DomainEntityRef>>,
    pub flagged_reason: Field<Open<enums::CobrowseMediaParticipantFlaggedReason>>,
    pub held: Field<bool>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub media_roles: Field<Vec<String>>,
    pub park_time: Field<Timestamp>,
    pub peer: Field<String>,
    pub provider: Field<String>,
    pub provider_event_time: Field<Timestamp>,
    pub purpose: Field<String>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub resume_time: Field<Timestamp>,
    pub script: Field<Box<models::DomainEntityRef>>,
    pub start_acw_time: Field<Timestamp>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub state: Field<Open<enums::CobrowseMediaParticipantState>>,
    pub team: Field<Box<models::DomainEntityRef>>,
    pub user: Field<Box<models::DomainEntityRef>>,
    pub viewer_url: Field<String>,
    pub wrapup: Field<Box<models::Wrapup>>,
    pub wrapup_prompt: Field<String>,
    pub wrapup_required: Field<bool>,
    pub wrapup_skipped: Field<bool>,
    pub wrapup_timeout_ms: Field<i64>,
}
