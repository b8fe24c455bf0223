// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Trunk {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub connected_status: Field<Box<models::TrunkConnectedStatus>>,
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
    pub edge: Field<Box<models::DomainEntityRef>>,
    pub edge_group: Field<Box<models::DomainEntityRef>>,
    pub enabled: Field<bool>,
    #[field(read_only)]
    pub family: Field<i64>,
    #[field(read_only)]
    pub in_service: Field<bool>,
    #[field(read_only)]
    pub ip_status: Field<Box<models::TrunkMetricsNetworkTypeIp>>,
    #[field(read_only)]
    pub logical_interface: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(read_only)]
    pub options_enabled_status: Field<Open<enums::TrunkOptionsEnabledStatus>>,
    #[field(read_only)]
    pub options_status: Field<Vec<models::TrunkMetricsOptions>>,
    #[field(read_only)]
    pub proxy_address_list: Field<Vec<String>>,
    #[field(read_only)]
    pub registers_enabled_status: Field<Open<enums::TrunkRegistersEnabledStatus>>,
    #[field(read_only)]
    pub registers_status: Field<Vec<models::TrunkMetricsRegisters>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::TrunkState>>,
    pub trunk_base: Field<Box<models::DomainEntityRef>>,
    pub trunk_metabase: Field<Box<models::DomainEntityRef>>,
    pub trunk_type: Field<Open<enums::TrunkTrunkType>>,
    pub version: Field<i64>,
}

#[model]
pub struct TrunkConnectedStatus {
    pub connected: Field<bool>,
    pub connected_state_time: Field<Timestamp>,
}

#[model]
pub struct TrunkEntityListing {
    pub entities: Field<Vec<models::Trunk>>,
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
pub struct TrunkErrorInfo {
    pub code: Field<String>,
    pub details: Field<Box<models::TrunkErrorInfoDetails>>,
    pub text: Field<String>,
}

#[model]
pub struct TrunkErrorInfoDetails {
    pub code: Field<String>,
    pub hostname: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct TrunkMetrics {
    pub calls: Field<Box<models::TrunkMetricsCalls>>,
    pub event_time: Field<Timestamp>,
    pub logical_interface: Field<Box<models::DomainEntityRef>>,
    pub qos: Field<Box<models::TrunkMetricsQoS>>,
    pub trunk: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct TrunkMetricsCalls {
    pub inbound_call_count: Field<i64>,
    pub outbound_call_count: Field<i64>,
}

#[model]
pub struct TrunkMetricsNetworkTypeIp {
    pub address: Field<String>,
    pub error_info: Field<Box<models::TrunkErrorInfo>>,
}

#[model]
pub struct TrunkMetricsOptions {
    pub error_info: Field<Box<models::TrunkErrorInfo>>,
    pub option_state: Field<bool>,
    pub option_state_time: Field<Timestamp>,
    pub proxy_address: Field<String>,
}

#[model]
pub struct TrunkMetricsQoS {
    #[field(required)]
    pub mismatch_count: Field<i64>,
}

#[model]
pub struct TrunkMetricsRegisters {
    pub error_info: Field<Box<models::TrunkErrorInfo>>,
    pub proxy_address: Field<String>,
    pub register_state: Field<bool>,
    pub register_state_time: Field<Timestamp>,
}
