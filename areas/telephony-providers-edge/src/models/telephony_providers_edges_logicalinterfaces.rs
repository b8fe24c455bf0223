// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DomainCapabilities {
    pub auto_metric: Field<bool>,
    pub dhcp: Field<bool>,
    pub enabled: Field<bool>,
    pub metric: Field<i64>,
    pub ping_enabled: Field<bool>,
    #[field(read_only)]
    pub supports_metric: Field<bool>,
}

#[model]
pub struct DomainLogicalInterface {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub addresses: Field<Vec<models::DomainNetworkAddress>>,
    pub command_responses: Field<Vec<models::DomainNetworkCommandResponse>>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    pub current_state: Field<Open<enums::DomainLogicalInterfaceCurrentState>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub edge_assigned_id: Field<String>,
    #[field(format = "uri")]
    pub edge_uri: Field<String>,
    pub end_date: Field<Timestamp>,
    pub external_trunk_base_assignments: Field<Vec<models::TrunkBaseAssignment>>,
    #[field(required)]
    pub friendly_name: Field<String>,
    #[field(required)]
    pub hardware_address: Field<String>,
    pub if_status: Field<String>,
    pub inherit_phone_trunk_bases_i_pv4: Field<bool>,
    pub inherit_phone_trunk_bases_i_pv6: Field<bool>,
    #[field(read_only)]
    pub interface_type: Field<Open<enums::DomainLogicalInterfaceInterfaceType>>,
    pub ipv4_capabilities: Field<Box<models::DomainCapabilities>>,
    pub ipv6_capabilities: Field<Box<models::DomainCapabilities>>,
    pub last_modified_correlation_id: Field<String>,
    pub last_modified_user_id: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    pub phone_trunk_base_assignments: Field<Vec<models::TrunkBaseAssignment>>,
    #[field(required)]
    pub physical_adapter_id: Field<String>,
    pub public_nat_address_ip_v4: Field<String>,
    pub public_nat_address_ip_v6: Field<String>,
    pub routes: Field<Vec<models::DomainNetworkRoute>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_date: Field<Timestamp>,
    #[field(read_only)]
    pub state: Field<Open<enums::DomainLogicalInterfaceState>>,
    pub trace_enabled: Field<bool>,
    pub use_for_cloud_proxy_edge_communication: Field<bool>,
    pub use_for_indirect_edge_communication: Field<bool>,
    pub use_for_internal_edge_communication: Field<bool>,
    #[field(read_only)]
    pub use_for_wan_interface: Field<bool>,
    pub version: Field<i64>,
    pub vlan_tag_id: Field<i64>,
}

#[model]
pub struct DomainNetworkAddress {
    pub address: Field<String>,
    #[field(values = ["2", "23"])]
    pub family: Field<i64>,
    pub persistent: Field<bool>,
    pub r#type: Field<Open<enums::DomainNetworkAddressType>>,
}

#[model]
pub struct DomainNetworkCommandResponse {
    pub acknowledged: Field<bool>,
    pub command_name: Field<String>,
    pub correlation_id: Field<String>,
    pub error_info: Field<Box<models::ErrorDetails>>,
}

#[model]
pub struct DomainNetworkRoute {
    #[field(values = ["2", "23"])]
    pub family: Field<i64>,
    pub metric: Field<i64>,
    pub nexthop: Field<String>,
    pub persistent: Field<bool>,
    pub prefix: Field<String>,
}

#[model]
pub struct ErrorDetails {
    pub code: Field<String>,
    pub context_id: Field<String>,
    #[field(format = "uri")]
    pub details: Field<String>,
    pub message: Field<String>,
    pub message_params: Field<Map<String>>,
    pub message_with_params: Field<String>,
    pub nested: Field<Box<models::ErrorDetails>>,
    pub status: Field<i64>,
}

#[model]
pub struct LogicalInterfaceEntityListing {
    pub entities: Field<Vec<models::DomainLogicalInterface>>,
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
