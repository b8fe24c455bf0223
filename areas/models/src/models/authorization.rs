// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Actions {
    #[field(unique_items)]
    pub skills_to_remove: Field<Vec<models::SkillsToRemove>>,
}

#[model]
pub struct AcwSettings {
    pub timeout_ms: Field<i64>,
    pub wrapup_prompt: Field<Open<enums::AcwSettingsWrapupPrompt>>,
}

#[model]
pub struct AgentOwnedRouting {
    pub enable_agent_owned_callbacks: Field<bool>,
    pub max_owned_callback_delay_hours: Field<i64>,
    pub max_owned_callback_hours: Field<i64>,
}

#[model]
pub struct Bullseye {
    pub rings: Field<Vec<models::Ring>>,
}

#[model]
pub struct CallbackMediaSettings {
    pub alerting_timeout_seconds: Field<i64>,
    pub answering_machine_flow: Field<Box<models::DomainEntityRef>>,
    pub answering_machine_reaction_type: Field<Open<enums::CallbackMediaSettingsAnsweringMachineReactionType>>,
    pub auto_answer_alert_tone_seconds: Field<Decimal>,
    pub auto_dial_delay_seconds: Field<i64>,
    pub auto_end_delay_seconds: Field<i64>,
    pub edge_group: Field<Box<models::DomainEntityRef>>,
    pub enable_auto_answer: Field<bool>,
    pub enable_auto_dial_and_end: Field<bool>,
    pub live_voice_flow: Field<Box<models::DomainEntityRef>>,
    pub live_voice_reaction_type: Field<Open<enums::CallbackMediaSettingsLiveVoiceReactionType>>,
    pub manual_answer_alert_tone_seconds: Field<Decimal>,
    pub max_retry_count: Field<i64>,
    pub mode: Field<Open<enums::CallbackMediaSettingsMode>>,
    pub pacing_modifier: Field<Decimal>,
    pub retry_delay_seconds: Field<i64>,
    pub service_level: Field<Box<models::ServiceLevel>>,
    pub site: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct CannedResponseLibraries {
    #[field(unique_items)]
    pub library_ids: Field<Vec<String>>,
    pub mode: Field<Open<enums::CannedResponseLibrariesMode>>,
}

#[model]
pub struct ConditionalGroupActivation {
    pub pilot_rule: Field<Box<models::ConditionalGroupActivationPilotRule>>,
    pub rules: Field<Vec<models::ConditionalGroupActivationRule>>,
}

#[model]
pub struct ConditionalGroupActivationCondition {
    pub operator: Field<Open<enums::ConditionalGroupActivationConditionOperator>>,
    pub simple_metric: Field<Box<models::ConditionalGroupActivationSimpleMetric>>,
    pub value: Field<Decimal>,
}

#[model]
pub struct ConditionalGroupActivationPilotRule {
    pub condition_expression: Field<String>,
    pub conditions: Field<Vec<models::ConditionalGroupActivationCondition>>,
}

#[model]
pub struct ConditionalGroupActivationRule {
    pub condition_expression: Field<String>,
    pub conditions: Field<Vec<models::ConditionalGroupActivationCondition>>,
    #[field(unique_items)]
    pub groups: Field<Vec<models::MemberGroup>>,
}

#[model]
pub struct ConditionalGroupActivationSimpleMetric {
    pub metric: Field<Open<enums::ConditionalGroupActivationSimpleMetricMetric>>,
    pub queue: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct ConditionalGroupRouting {
    pub rules: Field<Vec<models::ConditionalGroupRoutingRule>>,
}

#[model]
pub struct ConditionalGroupRoutingRule {
    pub condition_value: Field<Decimal>,
    #[field(unique_items)]
    pub groups: Field<Vec<models::MemberGroup>>,
    pub metric: Field<Open<enums::ConditionalGroupRoutingRuleMetric>>,
    pub operator: Field<Open<enums::ConditionalGroupRoutingRuleOperator>>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub wait_seconds: Field<i64>,
}

#[model]
pub struct DirectRouting {
    pub agent_wait_seconds: Field<i64>,
    pub backup_queue_id: Field<String>,
    pub call_media_settings: Field<Box<models::DirectRoutingMediaSettings>>,
    pub email_media_settings: Field<Box<models::DirectRoutingMediaSettings>>,
    pub message_media_settings: Field<Box<models::DirectRoutingMediaSettings>>,
    pub wait_for_agent: Field<bool>,
}

#[model]
pub struct DirectRoutingMediaSettings {
    pub use_agent_address_outbound: Field<bool>,
}

#[model]
pub struct DomainOrganizationProduct {
    pub id: Field<String>,
}

#[model]
pub struct DomainOrganizationRole {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(unique_items)]
    pub addon_licenses: Field<Vec<String>>,
    pub base: Field<bool>,
    pub base_license: Field<String>,
    #[field(read_only)]
    pub date_license_last_updated: Field<Timestamp>,
    pub default: Field<bool>,
    pub default_role_id: Field<String>,
    pub description: Field<String>,
    #[field(unique_items)]
    pub permission_policies: Field<Vec<models::DomainPermissionPolicy>>,
    #[field(unique_items)]
    pub permissions: Field<Vec<String>>,
    pub role_needs_update: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only, unique_items)]
    pub unused_permissions: Field<Vec<String>>,
    pub user_count: Field<i64>,
}

#[model]
pub struct DomainPermissionPolicy {
    #[field(unique_items)]
    pub action_set: Field<Vec<String>>,
    pub allow_conditions: Field<bool>,
    pub domain: Field<String>,
    pub entity_name: Field<String>,
    #[field(unique_items)]
    pub named_resources: Field<Vec<String>>,
    pub policy_description: Field<String>,
    pub policy_name: Field<String>,
    pub resource_condition_node: Field<Box<models::DomainResourceConditionNode>>,
}

#[model]
pub struct DomainResourceConditionNode {
    pub conjunction: Field<Open<enums::DomainResourceConditionNodeConjunction>>,
    pub operands: Field<Vec<models::DomainResourceConditionValue>>,
    pub operator: Field<Open<enums::DomainResourceConditionNodeOperator>>,
    pub terms: Field<Vec<models::DomainResourceConditionNode>>,
    pub variable_name: Field<String>,
}

#[model]
pub struct DomainResourceConditionValue {
    pub queue: Field<Box<models::QueueFullReference>>,
    pub team: Field<Box<models::TeamFullReference>>,
    pub r#type: Field<Open<enums::DomainResourceConditionValueType>>,
    pub user: Field<Box<models::UserFullReference>>,
    pub value: Field<String>,
}

#[model]
pub struct EmailAddress {
    pub name: Field<String>,
    pub email: Field<String>,
}

#[model]
pub struct EmailMediaSettings {
    pub alerting_timeout_seconds: Field<i64>,
    pub auto_answer_alert_tone_seconds: Field<Decimal>,
    pub enable_auto_answer: Field<bool>,
    pub manual_answer_alert_tone_seconds: Field<Decimal>,
    pub service_level: Field<Box<models::ServiceLevel>>,
}

#[model]
pub struct ExpansionCriterium {
    pub threshold: Field<Decimal>,
    pub r#type: Field<Open<enums::ExpansionCriteriumType>>,
}

#[model]
pub struct InactivityTimeoutSettings {
    pub action_type: Field<Open<enums::InactivityTimeoutSettingsActionType>>,
    pub flow_id: Field<Box<models::DomainEntityRef>>,
    pub timeout_seconds: Field<i64>,
}

#[model]
pub struct InboundRoute {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub allow_multiple_actions: Field<bool>,
    pub auto_bcc: Field<Vec<models::EmailAddress>>,
    pub flow: Field<Box<models::DomainEntityRef>>,
    pub from_email: Field<String>,
    #[field(required)]
    pub from_name: Field<String>,
    pub history_inclusion: Field<Open<enums::InboundRouteHistoryInclusion>>,
    pub language: Field<Box<models::DomainEntityRef>>,
    pub mailbox_folders: Field<Vec<String>>,
    #[field(required)]
    pub pattern: Field<String>,
    pub priority: Field<i64>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub reply_email_address: Field<Box<models::QueueEmailAddress>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub signature: Field<Box<models::Signature>>,
    pub skills: Field<Vec<models::DomainEntityRef>>,
    pub spam_flow: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub status: Field<Open<enums::InboundRouteStatus>>,
}

#[model]
pub struct MediaSettings {
    pub alerting_timeout_seconds: Field<i64>,
    pub auto_answer_alert_tone_seconds: Field<Decimal>,
    pub enable_auto_answer: Field<bool>,
    pub manual_answer_alert_tone_seconds: Field<Decimal>,
    pub service_level: Field<Box<models::ServiceLevel>>,
}

#[model]
pub struct MemberGroup {
    pub id: Field<String>,
    pub name: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::MemberGroupType>>,
}

#[model]
pub struct MessageMediaSettings {
    pub alerting_timeout_seconds: Field<i64>,
    pub auto_answer_alert_tone_seconds: Field<Decimal>,
    pub enable_auto_answer: Field<bool>,
    pub enable_inactivity_timeout: Field<bool>,
    pub inactivity_timeout_settings: Field<Box<models::InactivityTimeoutSettings>>,
    pub manual_answer_alert_tone_seconds: Field<Decimal>,
    pub service_level: Field<Box<models::ServiceLevel>>,
    pub sub_type_settings: Field<Map<models::MessageSubtypeSettings>>,
}

#[model]
pub struct MessageSubtypeSettings {
    pub enable_auto_answer: Field<bool>,
    pub enable_inactivity_timeout: Field<bool>,
}

#[model]
pub struct Page {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub created_date: Field<Timestamp>,
    pub modified_date: Field<Timestamp>,
    pub properties: Field<Map<Json>>,
    pub root_container: Field<Map<Json>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version_id: Field<String>,
}

#[model]
pub struct QueueEmailAddress {
    pub domain: Field<Box<models::DomainEntityRef>>,
    pub route: Field<Box<models::InboundRoute>>,
}

#[model]
pub struct QueueFullReference {
    pub id: Field<String>,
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
    pub division: Field<Box<models::Division>>,
    pub email_in_queue_flow: Field<Box<models::DomainEntityRef>>,
    pub enable_audio_monitoring: Field<bool>,
    pub enable_manual_assignment: Field<bool>,
    pub enable_transcription: Field<bool>,
    #[field(read_only)]
    pub joined_member_count: Field<i64>,
    pub last_agent_routing_mode: Field<Open<enums::QueueFullReferenceLastAgentRoutingMode>>,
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
    pub scoring_method: Field<Open<enums::QueueFullReferenceScoringMethod>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub skill_evaluation_method: Field<Open<enums::QueueFullReferenceSkillEvaluationMethod>>,
    pub suppress_in_queue_call_recording: Field<bool>,
    #[field(read_only)]
    pub user_member_count: Field<i64>,
    pub whisper_prompt: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct QueueMediaSettings {
    pub call: Field<Box<models::MediaSettings>>,
    pub callback: Field<Box<models::CallbackMediaSettings>>,
    pub chat: Field<Box<models::MediaSettings>>,
    pub email: Field<Box<models::EmailMediaSettings>>,
    pub message: Field<Box<models::MessageMediaSettings>>,
}

#[model]
pub struct QueueMessagingAddresses {
    pub open_messaging_recipient: Field<Box<models::DomainEntityRef>>,
    pub sms_address: Field<Box<models::DomainEntityRef>>,
    pub whats_app_recipient: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct Ring {
    pub actions: Field<Box<models::Actions>>,
    pub expansion_criteria: Field<Vec<models::ExpansionCriterium>>,
    #[field(unique_items)]
    pub member_groups: Field<Vec<models::MemberGroup>>,
}

#[model]
pub struct RoleDivisionGrants {
    #[field(required)]
    pub grants: Field<Vec<models::RoleDivisionPair>>,
}

#[model]
pub struct RoleDivisionPair {
    #[field(required)]
    pub division_id: Field<String>,
    #[field(required)]
    pub role_id: Field<String>,
}

#[model]
pub struct RoutingRule {
    pub operator: Field<Open<enums::RoutingRuleOperator>>,
    pub threshold: Field<i64>,
    pub wait_seconds: Field<Decimal>,
}

#[model]
pub struct Script {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub created_date: Field<Timestamp>,
    pub custom_actions: Field<Json>,
    pub division: Field<Box<models::Division>>,
    pub features: Field<Json>,
    pub modified_date: Field<Timestamp>,
    pub pages: Field<Vec<models::Page>>,
    pub published_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_page_id: Field<String>,
    pub start_page_name: Field<String>,
    pub variables: Field<Json>,
    pub version_date: Field<Timestamp>,
    pub version_id: Field<String>,
}

#[model]
pub struct ServiceLevel {
    pub duration_ms: Field<i64>,
    pub percentage: Field<Decimal>,
}

#[model]
pub struct Signature {
    pub always_included: Field<bool>,
    pub canned_response_id: Field<String>,
    pub enabled: Field<bool>,
    pub inclusion_type: Field<Open<enums::SignatureInclusionType>>,
}

#[model]
pub struct SkillsToRemove {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TeamFullReference {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UserFullReference {
    pub id: Field<String>,
    pub name: Field<String>,
    pub acd_auto_answer: Field<bool>,
    pub addresses: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub authorization: Field<Box<models::UserAuthorization>>,
    pub biography: Field<Box<models::Biography>>,
    pub certifications: Field<Vec<String>>,
    pub chat: Field<Box<models::Chat>>,
    #[field(read_only)]
    pub conversation_summary: Field<Box<models::UserConversationSummary>>,
    #[field(read_only)]
    pub date_last_login: Field<Timestamp>,
    #[field(read_only)]
    pub date_welcome_sent: Field<Timestamp>,
    pub department: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub email: Field<String>,
    pub employer_info: Field<Box<models::EmployerInfo>>,
    #[field(read_only)]
    pub geolocation: Field<Box<models::Geolocation>>,
    #[field(read_only)]
    pub groups: Field<Vec<models::Group>>,
    pub images: Field<Vec<models::Image>>,
    #[field(read_only)]
    pub integration_presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub language_preference: Field<String>,
    #[field(read_only)]
    pub languages: Field<Vec<models::UserRoutingLanguage>>,
    pub last_token_issued: Field<Box<models::OAuthLastTokenIssued>>,
    #[field(read_only)]
    pub locations: Field<Vec<models::Location>>,
    pub manager: Field<Box<models::User>>,
    #[field(read_only)]
    pub out_of_office: Field<Box<models::OutOfOffice>>,
    pub preferred_name: Field<String>,
    #[field(read_only)]
    pub presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub primary_contact_info: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub profile_skills: Field<Vec<String>>,
    #[field(read_only)]
    pub routing_status: Field<Box<models::RoutingStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub skills: Field<Vec<models::UserRoutingSkill>>,
    #[field(read_only)]
    pub state: Field<Open<enums::UserFullReferenceState>>,
    #[field(read_only)]
    pub station: Field<Box<models::UserStations>>,
    #[field(read_only)]
    pub team: Field<Box<models::Team>>,
    pub title: Field<String>,
    pub username: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub work_plan_bid_ranks: Field<Box<models::WorkPlanBidRanks>>,
}
