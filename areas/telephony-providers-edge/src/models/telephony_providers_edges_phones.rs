// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct LineStatus {
    pub id: Field<String>,
    pub address_of_record: Field<String>,
    pub contact_addresses: Field<Vec<String>>,
    pub reachable: Field<bool>,
    pub reachable_state_time: Field<Timestamp>,
}

#[model]
pub struct Phone {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub capabilities: Field<Box<models::PhoneCapabilities>>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub line_base_settings: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub lines: Field<Vec<models::Line>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(required)]
    pub phone_base_settings: Field<Box<models::PhoneBaseSettings>>,
    pub phone_meta_base: Field<Box<models::DomainEntityRef>>,
    pub primary_edge: Field<Box<models::Edge>>,
    pub properties: Field<Map<Json>>,
    pub secondary_edge: Field<Box<models::Edge>>,
    pub secondary_status: Field<Box<models::PhoneStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub site: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub stand_alone: Field<bool>,
    #[field(read_only)]
    pub state: Field<Open<enums::PhoneState>>,
    pub status: Field<Box<models::PhoneStatus>>,
    #[field(read_only)]
    pub user_agent_info: Field<Box<models::UserAgentInfo>>,
    pub version: Field<i64>,
    pub web_rtc_user: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct PhoneBaseSettings {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PhoneEntityListing {
    pub entities: Field<Vec<models::Phone>>,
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
    pub total_number_of_entities: Field<i64>,
}

#[model]
pub struct PhoneStatus {
    pub id: Field<String>,
    pub edge: Field<Box<models::DomainEntityRef>>,
    pub edges_status: Field<Open<enums::PhoneStatusEdgesStatus>>,
    pub event_creation_time: Field<String>,
    pub line_statuses: Field<Vec<models::LineStatus>>,
    pub operational_status: Field<Open<enums::PhoneStatusOperationalStatus>>,
    pub phone_assignment_to_edge_type: Field<Open<enums::PhoneStatusPhoneAssignmentToEdgeType>>,
    pub provision: Field<Box<models::ProvisionInfo>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PhonesReboot {
    pub phone_ids: Field<Vec<String>>,
    pub site_id: Field<String>,
}

#[model]
pub struct ProvisionInfo {
    pub error_info: Field<String>,
    pub source: Field<String>,
    pub time: Field<Timestamp>,
}

#[model]
pub struct UserAgentInfo {
    pub firmware_version: Field<String>,
    pub manufacturer: Field<String>,
    pub model: Field<String>,
}
