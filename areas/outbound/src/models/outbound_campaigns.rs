// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Agent {
    pub stage: Field<String>,
}

#[model]
pub struct AgentOwnedMappingPreview {
    #[field(read_only)]
    pub agent_owned_column: Field<String>,
    #[field(read_only)]
    pub email: Field<String>,
    #[field(read_only)]
    pub exists: Field<bool>,
    #[field(read_only)]
    pub is_queue_member: Field<bool>,
    #[field(read_only)]
    pub record_count: Field<i64>,
    #[field(read_only)]
    pub user_id: Field<String>,
}

#[model]
pub struct AgentOwnedMappingPreviewListing {
    pub entities: Field<Vec<models::AgentOwnedMappingPreview>>,
}

#[model]
pub struct CallBasic {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub agent_assistant_id: Field<String>,
    pub confined: Field<bool>,
    pub connected_time: Field<Timestamp>,
    pub direction: Field<Open<enums::CallBasicDirection>>,
    pub disconnect_reasons: Field<Vec<models::DisconnectReason>>,
    pub disconnect_type: Field<Open<enums::CallBasicDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub disposition: Field<Box<models::Disposition>>,
    pub document_id: Field<String>,
    pub error_info: Field<Box<models::ErrorInfo>>,
    pub fax_status: Field<Box<models::FaxStatus>>,
    pub held: Field<bool>,
    pub initial_state: Field<Open<enums::CallBasicInitialState>>,
    pub muted: Field<bool>,
    pub other: Field<Box<models::Address>>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub queue_media_settings: Field<Box<models::ConversationQueueMediaSettings>>,
    pub recorders_state: Field<Box<models::RecordersState>>,
    pub recording: Field<bool>,
    pub recording_id: Field<String>,
    pub recording_state: Field<Open<enums::CallBasicRecordingState>>,
    pub script_id: Field<String>,
    pub secure_pause: Field<bool>,
    pub segments: Field<Vec<models::Segment>>,
    pub self_: Field<Box<models::Address>>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::CallBasicState>>,
    pub transfer_source: Field<String>,
    pub uui_data: Field<String>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct CallableContactsDiagnostic {
    #[field(read_only)]
    pub attempt_limits: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub callable_time_set: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub dnc_lists: Field<Vec<models::DomainEntityRef>>,
    #[field(read_only)]
    pub rule_sets: Field<Vec<models::DomainEntityRef>>,
}

#[model]
pub struct CallbackBasic {
    pub id: Field<String>,
    pub after_call_work: Field<Box<models::AfterCallWork>>,
    pub after_call_work_required: Field<bool>,
    pub automated_callback_config_id: Field<String>,
    pub callback_numbers: Field<Vec<String>>,
    pub callback_scheduled_time: Field<Timestamp>,
    pub callback_user_name: Field<String>,
    pub caller_id: Field<String>,
    pub caller_id_name: Field<String>,
    pub connected_time: Field<Timestamp>,
    pub dialer_preview: Field<Box<models::DialerPreview>>,
    pub direction: Field<Open<enums::CallbackBasicDirection>>,
    pub disconnect_type: Field<Open<enums::CallbackBasicDisconnectType>>,
    pub disconnected_time: Field<Timestamp>,
    pub external_campaign: Field<bool>,
    pub held: Field<bool>,
    pub initial_state: Field<Open<enums::CallbackBasicInitialState>>,
    pub peer_id: Field<String>,
    pub provider: Field<String>,
    pub queue_media_settings: Field<Box<models::ConversationQueueMediaSettings>>,
    pub script_id: Field<String>,
    pub segments: Field<Vec<models::Segment>>,
    pub skip_enabled: Field<bool>,
    pub start_alerting_time: Field<Timestamp>,
    pub start_hold_time: Field<Timestamp>,
    pub state: Field<Open<enums::CallbackBasicState>>,
    pub timeout_seconds: Field<i64>,
    pub voicemail: Field<Box<models::Voicemail>>,
    pub wrapup: Field<Box<models::Wrapup>>,
}

#[model]
pub struct CampaignBusinessCategoryMetrics {
    pub failure_count: Field<i64>,
    pub neutral_count: Field<i64>,
    pub success_count: Field<i64>,
}

#[model]
pub struct CampaignDiagnostics {
    #[field(read_only)]
    pub callable_contacts: Field<Box<models::CallableContactsDiagnostic>>,
    #[field(read_only)]
    pub campaign_errors: Field<Vec<models::RestErrorDetail>>,
    #[field(read_only)]
    pub campaign_skill_statistics: Field<Box<models::CampaignSkillStatistics>>,
    #[field(read_only)]
    pub effective_idle_agents: Field<Decimal>,
    #[field(read_only)]
    pub filtered_out_contacts_count: Field<i64>,
    #[field(read_only)]
    pub idle_agents: Field<i64>,
    #[field(read_only)]
    pub lines_utilization: Field<Box<models::CampaignLinesUtilization>>,
    #[field(read_only)]
    pub number_of_contacts_called: Field<i64>,
    #[field(read_only)]
    pub outstanding_interactions_count: Field<i64>,
    #[field(read_only)]
    pub queue_utilization_diagnostic: Field<Box<models::QueueUtilizationDiagnostic>>,
    #[field(read_only)]
    pub rule_set_diagnostics: Field<Vec<models::RuleSetDiagnostic>>,
    #[field(read_only)]
    pub scheduled_interactions_count: Field<i64>,
    #[field(read_only)]
    pub time_zone_rescheduled_calls_count: Field<i64>,
    #[field(read_only)]
    pub total_number_of_contacts: Field<i64>,
}

#[model]
pub struct CampaignDivisionView {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CampaignDivisionViewListing {
    pub entities: Field<Vec<models::CampaignDivisionView>>,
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
pub struct CampaignEntityListing {
    pub entities: Field<Vec<models::Campaign>>,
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
pub struct CampaignInteraction {
    pub id: Field<String>,
    pub active_preview_call: Field<bool>,
    pub agent: Field<Box<models::DomainEntityRef>>,
    pub call_placed_time: Field<Timestamp>,
    pub call_routed_time: Field<Timestamp>,
    pub caller_address: Field<String>,
    pub caller_name: Field<String>,
    pub campaign: Field<Box<models::DomainEntityRef>>,
    pub contact: Field<Box<models::DomainEntityRef>>,
    pub conversation: Field<Box<models::ConversationBasic>>,
    pub creation_time: Field<Timestamp>,
    pub destination_address: Field<String>,
    pub dialer_system_participant_id: Field<String>,
    pub dialing_mode: Field<String>,
    pub disposition: Field<Open<enums::CampaignInteractionDisposition>>,
    pub last_active_preview_wrapup_time: Field<Timestamp>,
    pub preview_connected_time: Field<Timestamp>,
    pub preview_pop_delivered_time: Field<Timestamp>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub script: Field<Box<models::DomainEntityRef>>,
    #[field(unique_items)]
    pub skills: Field<Vec<models::DomainEntityRef>>,
}

#[model]
pub struct CampaignInteractions {
    pub campaign: Field<Box<models::DomainEntityRef>>,
    pub interacting_interactions: Field<Vec<models::CampaignInteraction>>,
    pub pending_interactions: Field<Vec<models::CampaignInteraction>>,
    pub previewing_interactions: Field<Vec<models::CampaignInteraction>>,
    pub proceeding_interactions: Field<Vec<models::CampaignInteraction>>,
    pub scheduled_interactions: Field<Vec<models::CampaignInteraction>>,
}

#[model]
pub struct CampaignLinesUtilization {
    pub assigned_outbound_lines: Field<i64>,
    pub total_available_outbound_lines: Field<i64>,
}

#[model]
pub struct CampaignOutboundLinesAllocation {
    pub campaign: Field<Box<models::DomainEntityRef>>,
    pub campaign_weight: Field<i64>,
    pub legacy_weight: Field<bool>,
    pub lines_assigned: Field<i64>,
}

#[model]
pub struct CampaignOutboundLinesDistribution {
    pub available_outbound_lines: Field<i64>,
    pub campaign: Field<Box<models::AddressableEntityRef>>,
    pub campaigns_with_dynamically_allocated_lines: Field<Vec<models::CampaignOutboundLinesAllocation>>,
    pub campaigns_with_reserved_lines: Field<Vec<models::CampaignOutboundLinesReservation>>,
    pub max_line_utilization: Field<Decimal>,
    pub max_outbound_line_count: Field<i64>,
    pub reserved_lines: Field<i64>,
}

#[model]
pub struct CampaignOutboundLinesReservation {
    pub campaign: Field<Box<models::DomainEntityRef>>,
    pub lines_reserved: Field<i64>,
}

#[model]
pub struct CampaignPatchRequest {
    pub abandon_rate: Field<Decimal>,
    pub dynamic_line_balancing_settings: Field<Box<models::DynamicLineBalancingSettingsPatchRequest>>,
    pub max_calls_per_agent: Field<Decimal>,
    pub outbound_line_count: Field<i64>,
    pub queue: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct CampaignPerformanceData {
    pub adjusted_calls_per_agent: Field<Decimal>,
    pub business_category_metrics: Field<Box<models::CampaignBusinessCategoryMetrics>>,
    #[field(required)]
    pub campaign: Field<Box<models::DomainEntityRef>>,
    pub campaign_status: Field<Open<enums::CampaignPerformanceDataCampaignStatus>>,
    pub contact_rate: Field<Box<models::CampaignPerformanceDataContactRate>>,
    pub dialing_mode: Field<Open<enums::CampaignPerformanceDataDialingMode>>,
    pub division: Field<Box<models::AddressableEntityRef>>,
    pub effective_idle_agents: Field<Decimal>,
    pub idle_agents: Field<i64>,
    pub lines_utilization: Field<Box<models::CampaignLinesUtilization>>,
    pub outstanding_calls: Field<i64>,
    pub progress: Field<Box<models::CampaignPerformanceDataProgress>>,
    pub right_party_contacts_count: Field<i64>,
    pub scheduled_calls: Field<i64>,
}

#[model]
pub struct CampaignPerformanceDataContactRate {
    pub connect_ratio: Field<Decimal>,
}

#[model]
pub struct CampaignPerformanceDataListing {
    pub entities: Field<Vec<models::CampaignPerformanceData>>,
}

#[model]
pub struct CampaignPerformanceDataProgress {
    pub percentage: Field<Decimal>,
}

#[model]
pub struct CampaignProgress {
    #[field(required)]
    pub campaign: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub contact_list: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub number_of_contacts_called: Field<i64>,
    #[field(read_only)]
    pub number_of_contacts_messaged: Field<i64>,
    #[field(read_only)]
    pub number_of_contacts_skipped: Field<Map<i64>>,
    #[field(read_only)]
    pub percentage: Field<i64>,
    #[field(read_only)]
    pub total_number_of_contacts: Field<i64>,
}

#[model]
pub struct CampaignSkillStatistics {
    #[field(read_only)]
    pub eligible_skilled_agents: Field<i64>,
    #[field(read_only)]
    pub skill_combinations: Field<i64>,
}

#[model]
pub struct CampaignStats {
    #[field(read_only)]
    pub adjusted_calls_per_agent: Field<Decimal>,
    #[field(read_only)]
    pub business_category_metrics: Field<Box<models::CampaignBusinessCategoryMetrics>>,
    #[field(read_only)]
    pub contact_rate: Field<Box<models::ConnectRate>>,
    #[field(read_only)]
    pub effective_idle_agents: Field<Decimal>,
    #[field(read_only)]
    pub filtered_out_contacts_count: Field<i64>,
    #[field(read_only)]
    pub idle_agents: Field<i64>,
    #[field(read_only)]
    pub lines_utilization: Field<Box<models::CampaignLinesUtilization>>,
    #[field(read_only)]
    pub outstanding_calls: Field<i64>,
    #[field(read_only)]
    pub right_party_contacts_count: Field<i64>,
    #[field(read_only)]
    pub scheduled_calls: Field<i64>,
    #[field(read_only)]
    pub time_zone_rescheduled_calls: Field<i64>,
    #[field(read_only)]
    pub valid_attempts: Field<i64>,
}

#[model]
pub struct CommonCampaign {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub media_type: Field<Open<enums::CommonCampaignMediaType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CommonCampaignDivisionView {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub media_type: Field<Open<enums::CommonCampaignDivisionViewMediaType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CommonCampaignDivisionViewEntityListing {
    pub entities: Field<Vec<models::CommonCampaignDivisionView>>,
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
pub struct CommonCampaignEntityListing {
    pub entities: Field<Vec<models::CommonCampaign>>,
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
pub struct ConnectRate {
    #[field(read_only)]
    pub attempts: Field<i64>,
    #[field(read_only)]
    pub connect_ratio: Field<Decimal>,
    #[field(read_only)]
    pub connects: Field<i64>,
}

#[model]
pub struct ContactCallbackRequest {
    #[field(required)]
    pub campaign_id: Field<String>,
    #[field(required)]
    pub contact_id: Field<String>,
    #[field(required)]
    pub contact_list_id: Field<String>,
    #[field(required)]
    pub phone_column: Field<String>,
    #[field(required)]
    pub schedule: Field<String>,
}

#[model]
pub struct ConversationBasic {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub divisions: Field<Vec<models::ConversationDivisionMembership>>,
    pub end_time: Field<Timestamp>,
    pub external_tag: Field<String>,
    pub inactivity_timeout: Field<Timestamp>,
    #[field(read_only)]
    pub participants: Field<Vec<models::ParticipantBasic>>,
    pub secure_pause: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub start_time: Field<Timestamp>,
    pub utilization_label_id: Field<String>,
}

#[model]
pub struct DynamicLineBalancingSettingsPatchRequest {
    pub enabled: Field<bool>,
    pub relative_weight: Field<i64>,
}

#[model]
pub struct PagedSkillCombinationListing {
    pub entities: Field<Vec<models::SkillCombinationInfo>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct ParticipantBasic {
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<String>,
    pub alerting_timeout_ms: Field<i64>,
    pub ani: Field<String>,
    pub ani_name: Field<String>,
    pub attributes: Field<Map<String>>,
    pub barged_participant_id: Field<String>,
    pub callbacks: Field<Vec<models::CallbackBasic>>,
    pub calls: Field<Vec<models::CallBasic>>,
    pub chats: Field<Vec<models::ConversationChat>>,
    pub coached_participant_id: Field<String>,
    pub cobrowsesessions: Field<Vec<models::Cobrowsesession>>,
    pub connected_time: Field<Timestamp>,
    pub consult_participant_id: Field<String>,
    pub conversation_routing_data: Field<Box<models::ConversationRoutingData>>,
    pub dnis: Field<String>,
    pub emails: Field<Vec<models::Email>>,
    pub end_acw_time: Field<Timestamp>,
    pub end_time: Field<Timestamp>,
    pub evaluations: Field<Vec<models::Evaluation>>,
    pub external_contact_id: Field<String>,
    pub external_contact_initial_division_id: Field<String>,
    pub external_organization_id: Field<String>,
    pub flagged_reason: Field<Open<enums::ParticipantBasicFlaggedReason>>,
    pub group_id: Field<String>,
    pub internal_messages: Field<Vec<models::InternalMessage>>,
    pub locale: Field<String>,
    pub media_roles: Field<Vec<String>>,
    pub messages: Field<Vec<models::Message>>,
    pub monitored_participant_id: Field<String>,
    pub participant_type: Field<String>,
    pub purpose: Field<String>,
    pub queue_id: Field<String>,
    pub queue_name: Field<String>,
    pub screen_monitorings: Field<Vec<models::ScreenMonitoring>>,
    pub screen_recording_state: Field<Open<enums::ParticipantBasicScreenRecordingState>>,
    pub screenshares: Field<Vec<models::Screenshare>>,
    pub social_expressions: Field<Vec<models::SocialExpression>>,
    pub start_acw_time: Field<Timestamp>,
    pub start_time: Field<Timestamp>,
    pub team_id: Field<String>,
    pub user_id: Field<String>,
    pub user_uri: Field<String>,
    pub videos: Field<Vec<models::Video>>,
    pub wrapup: Field<Box<models::Wrapup>>,
    pub wrapup_prompt: Field<Open<enums::ParticipantBasicWrapupPrompt>>,
    pub wrapup_required: Field<bool>,
    pub wrapup_skipped: Field<bool>,
    pub wrapup_timeout_ms: Field<i64>,
}

#[model]
pub struct QueueUtilizationDiagnostic {
    #[field(read_only)]
    pub active_users_in_queue: Field<i64>,
    #[field(read_only)]
    pub queue: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub users_in_queue: Field<i64>,
    #[field(read_only)]
    pub users_not_utilized: Field<i64>,
    #[field(read_only)]
    pub users_on_a_campaign_call: Field<i64>,
    #[field(read_only)]
    pub users_on_a_non_campaign_call: Field<i64>,
    #[field(read_only)]
    pub users_on_different_edge_group: Field<i64>,
    #[field(read_only)]
    pub users_on_queue: Field<i64>,
    #[field(read_only)]
    pub users_on_queue_with_station: Field<i64>,
}

#[model]
pub struct RuleSetDiagnostic {
    #[field(read_only)]
    pub rule_set: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub warnings: Field<Vec<Open<enums::RuleSetDiagnosticWarnings>>>,
}

#[model]
pub struct SkillCombinationInfo {
    #[field(read_only)]
    pub remaining_count: Field<i64>,
    pub skill_combination: Field<Vec<String>>,
    #[field(read_only)]
    pub total_count: Field<i64>,
}
