// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ComparisonPeriod {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_ended: Field<Timestamp>,
    #[field(read_only)]
    pub date_started: Field<Timestamp>,
    #[field(read_only)]
    pub kpi: Field<String>,
    #[field(read_only)]
    pub kpi_results: Field<Vec<models::KpiResult>>,
    #[field(read_only)]
    pub percentage_benefit: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ComparisonPeriodListing {
    pub entities: Field<Vec<models::ComparisonPeriod>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct CreateQueueRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub acw_settings: Field<Box<models::AcwSettings>>,
    pub agent_owned_routing: Field<Box<models::AgentOwnedRouting>>,
    pub auto_answer_only: Field<bool>,
    pub bullseye: Field<Box<models::Bullseye>>,
    pub calling_party_name: Field<String>,
    pub calling_party_number: Field<String>,
    pub canned_response_libraries: Field<Box<models::CannedResponseLibraries>>,
    pub conditional_group_activation: Field<Box<models::ConditionalGroupActivation>>,
    pub conditional_group_routing: Field<Box<models::ConditionalGroupRouting>>,
    pub created_by: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub default_scripts: Field<Map<models::Script>>,
    pub description: Field<String>,
    pub direct_routing: Field<Box<models::DirectRouting>>,
    pub division: Field<Box<models::WritableDivision>>,
    pub email_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub enable_audio_monitoring: Field<bool>,
    pub enable_manual_assignment: Field<bool>,
    pub enable_transcription: Field<bool>,
    #[field(read_only)]
    pub joined_member_count: Field<i64>,
    pub last_agent_routing_mode: Field<Open<enums::CreateQueueRequestLastAgentRoutingMode>>,
    pub media_settings: Field<Box<models::QueueMediaSettings>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(unique_items)]
    pub member_groups: Field<Vec<models::MemberGroup>>,
    pub message_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub modified_by: Field<String>,
    pub on_hold_prompt: Field<Box<models::DomainEntityRef>>,
    pub outbound_email_address: Field<Box<models::QueueEmailAddress>>,
    pub outbound_messaging_addresses: Field<Box<models::QueueMessagingAddresses>>,
    pub peer_id: Field<String>,
    pub queue_flow: Field<Box<models::DomainEntityRef>>,
    pub routing_rules: Field<Vec<models::RoutingRule>>,
    pub scoring_method: Field<Open<enums::CreateQueueRequestScoringMethod>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub skill_evaluation_method: Field<Open<enums::CreateQueueRequestSkillEvaluationMethod>>,
    pub source_queue_id: Field<String>,
    pub suppress_in_queue_call_recording: Field<bool>,
    #[field(read_only)]
    pub user_member_count: Field<i64>,
    pub whisper_prompt: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct EstimatedWaitTimePredictions {
    #[field(required)]
    pub results: Field<Vec<models::PredictionResults>>,
}

#[model]
pub struct IdentityResolutionQueueConfig {
    pub call_on_behalf_of_queue: Field<Box<models::OutboundQueueIdentityResolutionConfig>>,
}

#[model]
pub struct KpiResult {
    #[field(read_only)]
    pub interaction_count_off: Field<i64>,
    #[field(read_only)]
    pub interaction_count_on: Field<i64>,
    #[field(read_only)]
    pub kpi_total_off: Field<i64>,
    #[field(read_only)]
    pub kpi_total_on: Field<i64>,
    #[field(read_only)]
    pub media_type: Field<Open<enums::KpiResultMediaType>>,
    #[field(read_only)]
    pub percentage_benefit: Field<Decimal>,
}

#[model]
pub struct OutboundQueueIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PredictionResults {
    #[field(required)]
    pub estimated_wait_time_seconds: Field<i64>,
    #[field(required)]
    pub formula: Field<Open<enums::PredictionResultsFormula>>,
    pub intent: Field<Open<enums::PredictionResultsIntent>>,
    pub label: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct QueueEntityListing {
    pub entities: Field<Vec<models::Queue>>,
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
pub struct QueueMember {
    pub id: Field<String>,
    pub name: Field<String>,
    pub joined: Field<bool>,
    pub member_by: Field<String>,
    pub ring_number: Field<i64>,
    pub routing_status: Field<Box<models::RoutingStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct QueueMemberEntityListing {
    pub entities: Field<Vec<models::QueueMember>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct QueueMemberEntityListingV1 {
    pub entities: Field<Vec<models::QueueMember>>,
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
pub struct QueueRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub acw_settings: Field<Box<models::AcwSettings>>,
    pub agent_owned_routing: Field<Box<models::AgentOwnedRouting>>,
    pub auto_answer_only: Field<bool>,
    pub bullseye: Field<Box<models::Bullseye>>,
    pub calling_party_name: Field<String>,
    pub calling_party_number: Field<String>,
    pub canned_response_libraries: Field<Box<models::CannedResponseLibraries>>,
    pub conditional_group_activation: Field<Box<models::ConditionalGroupActivation>>,
    pub conditional_group_routing: Field<Box<models::ConditionalGroupRouting>>,
    pub created_by: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub default_scripts: Field<Map<models::Script>>,
    pub description: Field<String>,
    pub direct_routing: Field<Box<models::DirectRouting>>,
    pub division: Field<Box<models::WritableDivision>>,
    pub email_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub enable_audio_monitoring: Field<bool>,
    pub enable_manual_assignment: Field<bool>,
    pub enable_transcription: Field<bool>,
    #[field(read_only)]
    pub joined_member_count: Field<i64>,
    pub last_agent_routing_mode: Field<Open<enums::QueueRequestLastAgentRoutingMode>>,
    pub media_settings: Field<Box<models::QueueMediaSettings>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(unique_items)]
    pub member_groups: Field<Vec<models::MemberGroup>>,
    pub message_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub modified_by: Field<String>,
    pub on_hold_prompt: Field<Box<models::DomainEntityRef>>,
    pub outbound_email_address: Field<Box<models::QueueEmailAddress>>,
    pub outbound_messaging_addresses: Field<Box<models::QueueMessagingAddresses>>,
    pub peer_id: Field<String>,
    pub queue_flow: Field<Box<models::DomainEntityRef>>,
    pub routing_rules: Field<Vec<models::RoutingRule>>,
    pub scoring_method: Field<Open<enums::QueueRequestScoringMethod>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub skill_evaluation_method: Field<Open<enums::QueueRequestSkillEvaluationMethod>>,
    pub suppress_in_queue_call_recording: Field<bool>,
    #[field(read_only)]
    pub user_member_count: Field<i64>,
    pub whisper_prompt: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct UserQueue {
    pub id: Field<String>,
    pub name: Field<String>,
    pub acw_settings: Field<Box<models::AcwSettings>>,
    pub agent_owned_routing: Field<Box<models::AgentOwnedRouting>>,
    pub bullseye: Field<Box<models::Bullseye>>,
    pub calling_party_name: Field<String>,
    pub calling_party_number: Field<String>,
    pub canned_response_libraries: Field<Box<models::CannedResponseLibraries>>,
    pub conditional_group_activation: Field<Box<models::ConditionalGroupActivation>>,
    pub conditional_group_routing: Field<Box<models::ConditionalGroupRouting>>,
    pub created_by: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub default_scripts: Field<Map<models::Script>>,
    pub description: Field<String>,
    pub direct_routing: Field<Box<models::DirectRouting>>,
    pub division: Field<Box<models::Division>>,
    pub email_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub enable_audio_monitoring: Field<bool>,
    pub enable_manual_assignment: Field<bool>,
    pub enable_transcription: Field<bool>,
    pub joined: Field<bool>,
    #[field(read_only)]
    pub joined_member_count: Field<i64>,
    pub last_agent_routing_mode: Field<Open<enums::UserQueueLastAgentRoutingMode>>,
    pub media_settings: Field<Box<models::QueueMediaSettings>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(unique_items)]
    pub member_groups: Field<Vec<models::MemberGroup>>,
    pub message_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub modified_by: Field<String>,
    pub on_hold_prompt: Field<Box<models::DomainEntityRef>>,
    pub outbound_email_address: Field<Box<models::QueueEmailAddress>>,
    pub outbound_messaging_addresses: Field<Box<models::QueueMessagingAddresses>>,
    pub peer_id: Field<String>,
    pub queue_flow: Field<Box<models::DomainEntityRef>>,
    pub routing_rules: Field<Vec<models::RoutingRule>>,
    pub scoring_method: Field<Open<enums::UserQueueScoringMethod>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub skill_evaluation_method: Field<Open<enums::UserQueueSkillEvaluationMethod>>,
    pub suppress_in_queue_call_recording: Field<bool>,
    #[field(read_only)]
    pub user_member_count: Field<i64>,
    pub whisper_prompt: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct UserQueueEntityListing {
    pub entities: Field<Vec<models::UserQueue>>,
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
pub struct WrapUpCodeReference {
    pub id: Field<String>,
}

#[model]
pub struct WrapupCodeEntityListing {
    pub entities: Field<Vec<models::WrapupCode>>,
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
