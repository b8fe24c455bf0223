// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CallHistoryConversation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub direction: Field<Open<enums::CallHistoryConversationDirection>>,
    pub had_cobrowse: Field<bool>,
    pub had_screen_share: Field<bool>,
    pub missed_call: Field<bool>,
    pub participants: Field<Vec<models::CallHistoryParticipant>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_time: Field<Timestamp>,
    pub was_callback: Field<bool>,
    pub was_conference: Field<bool>,
    pub was_outbound_campaign: Field<bool>,
    pub went_to_voicemail: Field<bool>,
}

#[model]
pub struct CallHistoryConversationEntityListing {
    pub entities: Field<Vec<models::CallHistoryConversation>>,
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
pub struct CallHistoryParticipant {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub ani: Field<String>,
    pub did_interact: Field<bool>,
    pub direction: Field<Open<enums::CallHistoryParticipantDirection>>,
    pub disconnect_type: Field<Open<enums::CallHistoryParticipantDisconnectType>>,
    pub dnis: Field<String>,
    pub end_time: Field<Timestamp>,
    pub external_contact: Field<Box<models::ExternalContact>>,
    pub external_organization: Field<Box<models::ExternalOrganization>>,
    pub flagged_reason: Field<Open<enums::CallHistoryParticipantFlaggedReason>>,
    pub group: Field<Box<models::Group>>,
    pub outbound_campaign: Field<Box<models::Campaign>>,
    pub purpose: Field<String>,
    pub queue: Field<Box<models::Queue>>,
    pub sip_response_codes: Field<Vec<i64>>,
    pub start_time: Field<Timestamp>,
    pub user: Field<Box<models::User>>,
}
