// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentGreeting {
    #[field(read_only)]
    pub id: Field<String>,
    pub inbound_prompt: Field<Box<models::Prompt>>,
    pub inbound_prompt_default_language: Field<String>,
    pub outbound_prompt: Field<Box<models::Prompt>>,
    pub outbound_prompt_default_language: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Callheader {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub headers: Field<Map<Vec<String>>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Callmessage {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub message: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CreateOrganizationLink {
    #[field(required)]
    pub target_organization_id: Field<String>,
    #[field(required)]
    pub target_region: Field<String>,
}

#[model]
pub struct DisasterRecoveryAllRoutingRequest {
    #[field(required)]
    pub source_organization_id: Field<String>,
    #[field(required)]
    pub switch_organization_id: Field<String>,
    #[field(required)]
    pub target_region: Field<String>,
}

#[model]
pub struct HomerRecord {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub auth: Field<String>,
    pub auth_user: Field<String>,
    pub callid: Field<String>,
    pub callid_aleg: Field<String>,
    pub contact_ip: Field<String>,
    pub contact_port: Field<String>,
    pub contact_user: Field<String>,
    pub content_type: Field<String>,
    pub conversation_id: Field<String>,
    pub correlation_id: Field<String>,
    pub cseq: Field<String>,
    pub date: Field<Timestamp>,
    pub dbnode: Field<String>,
    pub destination_alias: Field<String>,
    pub destination_ip: Field<String>,
    pub destination_port: Field<String>,
    pub diversion: Field<String>,
    pub family: Field<String>,
    pub from_domain: Field<String>,
    pub from_tag: Field<String>,
    pub from_user: Field<String>,
    pub method: Field<String>,
    pub micro_ts: Field<String>,
    pub milli_ts: Field<String>,
    pub msg: Field<String>,
    pub node: Field<String>,
    pub originator_ip: Field<String>,
    pub originator_port: Field<String>,
    pub participant_id: Field<String>,
    pub pid_user: Field<String>,
    pub proto: Field<String>,
    pub reason: Field<String>,
    pub reply_reason: Field<String>,
    pub rtp_stat: Field<String>,
    pub ruri: Field<String>,
    pub ruri_domain: Field<String>,
    pub ruri_user: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source_alias: Field<String>,
    pub source_ip: Field<String>,
    pub source_port: Field<String>,
    pub to_domain: Field<String>,
    pub to_tag: Field<String>,
    pub to_user: Field<String>,
    pub trans: Field<String>,
    pub r#type: Field<String>,
    pub user_agent: Field<String>,
    pub via1: Field<String>,
    pub via1_branch: Field<String>,
}

#[model]
pub struct MediaRegions {
    #[field(read_only)]
    pub aws_core_regions: Field<Vec<String>>,
    #[field(read_only)]
    pub aws_home_region: Field<String>,
    #[field(read_only)]
    pub aws_satellite_regions: Field<Vec<String>>,
}

#[model]
pub struct NumberRouting {
    pub active_organization_id: Field<String>,
    pub carrier_code: Field<String>,
    pub linked_organization_ids: Field<Vec<String>>,
    pub number_id: Field<String>,
    pub owner_organization_id: Field<String>,
    pub pending_organization_id: Field<String>,
    pub region: Field<String>,
    pub status: Field<Open<enums::NumberRoutingStatus>>,
}

#[model]
pub struct NumberRoutingListing {
    pub entities: Field<Vec<models::NumberRouting>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct NumberRoutingRequest {
    pub number_id: Field<String>,
    pub organization_id: Field<String>,
    pub target_region: Field<String>,
}

#[model]
pub struct NumberRoutingResetOrganizationRequest {
    #[field(required)]
    pub reset_organization_id: Field<String>,
}

#[model]
pub struct OrganizationCallMetrics {
    #[field(required)]
    pub auto_scale_in_progress: Field<Open<enums::OrganizationCallMetricsAutoScaleInProgress>>,
    #[field(required)]
    pub auto_scaling_trigger_percentage: Field<Decimal>,
    #[field(required)]
    pub concurrent_call_count: Field<i64>,
    #[field(required)]
    pub concurrent_call_session_count: Field<i64>,
    #[field(required)]
    pub cpu_intensity: Field<Open<enums::OrganizationCallMetricsCpuIntensity>>,
    #[field(required)]
    pub max_call_capacity: Field<i64>,
    #[field(required)]
    pub max_call_session_capacity: Field<i64>,
    #[field(required)]
    pub memory_intensity: Field<Open<enums::OrganizationCallMetricsMemoryIntensity>>,
    #[field(required)]
    pub usage: Field<Decimal>,
}

#[model]
pub struct OrganizationLink {
    #[field(required)]
    pub source_organization_id: Field<String>,
    #[field(required)]
    pub source_region: Field<String>,
    pub status: Field<Open<enums::OrganizationLinkStatus>>,
    #[field(required)]
    pub target_organization_id: Field<String>,
    #[field(required)]
    pub target_region: Field<String>,
}

#[model]
pub struct OrganizationLinkApprovalRequest {
    #[field(required)]
    pub approval: Field<bool>,
}

#[model]
pub struct OrganizationLinkResponse {
    pub source_organization_id: Field<String>,
    pub source_region: Field<String>,
    pub status: Field<Open<enums::OrganizationLinkResponseStatus>>,
    pub target_name: Field<String>,
    pub target_organization_id: Field<String>,
    pub target_region: Field<String>,
}

#[model]
pub struct RegionResponse {
    pub region_name: Field<String>,
}

#[model]
pub struct SIPSearchPublicRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub call_id: Field<String>,
    pub conversation_id: Field<String>,
    #[field(required)]
    pub date_end: Field<Timestamp>,
    #[field(required)]
    pub date_start: Field<Timestamp>,
    pub from_user: Field<String>,
    pub participant_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub to_user: Field<String>,
}

#[model]
pub struct SelfAgentGreeting {
    #[field(read_only)]
    pub id: Field<String>,
    pub inbound_prompt: Field<Box<models::Prompt>>,
    pub inbound_prompt_default_language: Field<String>,
    pub outbound_prompt: Field<Box<models::Prompt>>,
    pub outbound_prompt_default_language: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SignedUrlResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(format = "url")]
    pub url: Field<String>,
}

#[model]
pub struct SipDownloadResponse {
    pub document_id: Field<String>,
    pub download_id: Field<String>,
}

#[model]
pub struct SipSearchResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub auth: Field<String>,
    pub count: Field<i64>,
    pub data: Field<Vec<models::HomerRecord>>,
    pub message: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sid: Field<String>,
    pub status: Field<i64>,
}

#[model]
pub struct TelephonySettings {
    pub block_caller_id_access_code: Field<String>,
    pub persistent_connection_required: Field<bool>,
}
