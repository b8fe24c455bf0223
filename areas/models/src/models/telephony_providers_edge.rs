// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ConnectedEdge {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub edge_connection_list: Field<Vec<models::EdgeConnectionInfo>>,
    #[field(read_only)]
    pub interface_ip_address: Field<String>,
    #[field(read_only)]
    pub interface_name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DomainEdgeSoftwareUpdateDto {
    pub call_draining_wait_time_seconds: Field<i64>,
    pub current: Field<bool>,
    pub download_start_time: Field<Timestamp>,
    #[field(format = "uri")]
    pub edge_uri: Field<String>,
    pub execute_on_idle: Field<bool>,
    pub execute_start_time: Field<Timestamp>,
    pub execute_stop_time: Field<Timestamp>,
    pub max_download_rate: Field<i64>,
    pub status: Field<Open<enums::DomainEdgeSoftwareUpdateDtoStatus>>,
    #[field(required)]
    pub version: Field<Box<models::DomainEdgeSoftwareVersionDto>>,
}

#[model]
pub struct DomainEdgeSoftwareVersionDto {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub current: Field<bool>,
    #[field(format = "uri")]
    pub edge_uri: Field<String>,
    pub edge_version: Field<String>,
    pub latest_release: Field<bool>,
    pub publish_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Edge {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub api_version: Field<String>,
    #[field(read_only)]
    pub call_draining_state: Field<Open<enums::EdgeCallDrainingState>>,
    pub cert_type: Field<Open<enums::EdgeCertType>>,
    #[field(read_only)]
    pub conversation_count: Field<i64>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    pub current_version: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub edge_deployment_type: Field<Open<enums::EdgeEdgeDeploymentType>>,
    pub edge_group: Field<Box<models::EdgeGroup>>,
    pub fingerprint: Field<String>,
    pub fingerprint_hint: Field<String>,
    pub full_software_version: Field<String>,
    pub interfaces: Field<Vec<models::EdgeInterface>>,
    pub make: Field<String>,
    pub managed: Field<bool>,
    pub model: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(read_only)]
    pub offline_config_called: Field<bool>,
    pub online_status: Field<Open<enums::EdgeOnlineStatus>>,
    #[field(read_only)]
    pub os_name: Field<String>,
    pub pairing_id: Field<String>,
    pub patch: Field<String>,
    pub physical_edge: Field<bool>,
    pub proxy: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub serial_number: Field<String>,
    pub site: Field<Box<models::Site>>,
    pub software_status: Field<Box<models::DomainEdgeSoftwareUpdateDto>>,
    pub software_version: Field<String>,
    pub software_version_configuration: Field<String>,
    pub software_version_platform: Field<String>,
    pub software_version_timestamp: Field<String>,
    pub staged_version: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::EdgeState>>,
    pub status_code: Field<Open<enums::EdgeStatusCode>>,
    pub version: Field<i64>,
}

#[model]
pub struct EdgeAutoUpdateConfig {
    #[field(required, format = "local-date-time")]
    pub end: Field<String>,
    #[field(required)]
    pub rrule: Field<String>,
    #[field(required, format = "local-date-time")]
    pub start: Field<String>,
    #[field(required)]
    pub time_zone: Field<String>,
}

#[model]
pub struct EdgeConnectionInfo {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub connection_errors: Field<Vec<String>>,
    #[field(read_only)]
    pub interface_ip_address: Field<String>,
    #[field(read_only)]
    pub interface_name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub site: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct EdgeGroup {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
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
    #[field(required)]
    pub edge_trunk_base_assignment: Field<Box<models::TrunkBaseAssignment>>,
    pub hybrid: Field<bool>,
    pub managed: Field<bool>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(required)]
    pub phone_trunk_bases: Field<Vec<models::TrunkBase>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::EdgeGroupState>>,
    pub version: Field<i64>,
}

#[model]
pub struct EdgeInterface {
    pub name: Field<String>,
    pub address_family_id: Field<String>,
    pub endpoints: Field<Vec<models::DomainEntityRef>>,
    pub if_name: Field<String>,
    pub ip_address: Field<String>,
    pub line_types: Field<Vec<Open<enums::EdgeInterfaceLineTypes>>>,
    pub mac_address: Field<String>,
    pub r#type: Field<String>,
}

#[model]
pub struct NTPSettings {
    pub servers: Field<Vec<String>>,
}

#[model]
pub struct RegionTimeZone {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub canonical_id: Field<String>,
    pub offset: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Site {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub addresses: Field<Vec<models::Contact>>,
    pub caller_id: Field<String>,
    pub caller_name: Field<String>,
    pub cloud_proxy_force_turn: Field<bool>,
    pub core_site: Field<bool>,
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
    pub edge_auto_update_config: Field<Box<models::EdgeAutoUpdateConfig>>,
    pub edges: Field<Vec<models::Edge>>,
    #[field(required)]
    pub location: Field<Box<models::LocationDefinition>>,
    pub managed: Field<bool>,
    pub media_model: Field<Open<enums::SiteMediaModel>>,
    pub media_regions: Field<Vec<String>>,
    pub media_regions_use_latency_based: Field<bool>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    pub ntp_settings: Field<Box<models::NTPSettings>>,
    pub primary_edges: Field<Vec<models::Edge>>,
    pub primary_sites: Field<Vec<models::DomainEntityRef>>,
    pub secondary_edges: Field<Vec<models::Edge>>,
    pub secondary_sites: Field<Vec<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub site_connections: Field<Vec<models::SiteConnection>>,
    #[field(read_only)]
    pub state: Field<Open<enums::SiteState>>,
    pub version: Field<i64>,
}

#[model]
pub struct SiteConnection {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub core_site: Field<bool>,
    #[field(read_only)]
    pub edge_list: Field<Vec<models::ConnectedEdge>>,
    pub enabled: Field<bool>,
    pub managed: Field<bool>,
    #[field(read_only)]
    pub media_model: Field<Open<enums::SiteConnectionMediaModel>>,
    #[field(read_only)]
    pub primary_core_sites: Field<Vec<models::DomainEntityRef>>,
    #[field(read_only)]
    pub secondary_core_sites: Field<Vec<models::DomainEntityRef>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::SiteConnectionType>>,
}

#[model]
pub struct TimeZoneEntityListing {
    pub entities: Field<Vec<models::RegionTimeZone>>,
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
pub struct TrunkBase {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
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
    pub inbound_site: Field<Box<models::DomainEntityRef>>,
    pub managed: Field<bool>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    pub properties: Field<Map<Json>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub site: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub state: Field<Open<enums::TrunkBaseState>>,
    #[field(required)]
    pub trunk_metabase: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub trunk_type: Field<Open<enums::TrunkBaseTrunkType>>,
    pub version: Field<i64>,
}

#[model]
pub struct TrunkBaseAssignment {
    pub family: Field<i64>,
    pub trunk_base: Field<Box<models::TrunkBase>>,
}
