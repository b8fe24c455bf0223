// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AggregationResult {
    pub count: Field<i64>,
    pub dimension: Field<String>,
    pub metric: Field<String>,
    pub results: Field<Vec<models::AggregationResultEntry>>,
    pub r#type: Field<Open<enums::AggregationResultType>>,
}

#[model]
pub struct AggregationResultEntry {
    pub count: Field<i64>,
    pub gte: Field<Decimal>,
    pub lt: Field<Decimal>,
    pub value: Field<String>,
}

#[model]
pub struct AnalyticsAgentGroup {
    pub agent_group_id: Field<String>,
    pub agent_group_type: Field<Open<enums::AnalyticsAgentGroupAgentGroupType>>,
}

#[model]
pub struct AnalyticsConversation {
    pub access_attributes: Field<Vec<String>>,
    pub associated_conversation_id: Field<String>,
    pub conference_start: Field<Timestamp>,
    pub consultation_conversation_ids: Field<Vec<String>>,
    pub conversation_end: Field<Timestamp>,
    pub conversation_id: Field<String>,
    pub conversation_initiator: Field<Open<enums::AnalyticsConversationConversationInitiator>>,
    pub conversation_start: Field<Timestamp>,
    pub customer_participation: Field<bool>,
    pub division_ids: Field<Vec<String>>,
    pub evaluations: Field<Vec<models::AnalyticsEvaluation>>,
    pub external_tag: Field<String>,
    pub inactivity_timeout: Field<Timestamp>,
    pub knowledge_base_ids: Field<Vec<String>>,
    pub media_stats_min_conversation_mos: Field<Decimal>,
    pub media_stats_min_conversation_r_factor: Field<Decimal>,
    pub originating_direction: Field<Open<enums::AnalyticsConversationOriginatingDirection>>,
    pub originating_social_media_public: Field<bool>,
    pub participants: Field<Vec<models::AnalyticsParticipant>>,
    pub resolutions: Field<Vec<models::AnalyticsResolution>>,
    pub self_served: Field<bool>,
    pub surveys: Field<Vec<models::AnalyticsSurvey>>,
}

#[model]
pub struct AnalyticsConversationAsyncQueryResponse {
    pub conversations: Field<Vec<models::AnalyticsConversation>>,
    pub cursor: Field<String>,
    pub data_availability_date: Field<Timestamp>,
}

#[model]
pub struct AnalyticsConversationQueryResponse {
    pub aggregations: Field<Vec<models::AggregationResult>>,
    pub conversations: Field<Vec<models::AnalyticsConversationWithoutAttributes>>,
    pub total_hits: Field<i64>,
}

#[model]
pub struct AnalyticsConversationSegment {
    pub audio_muted: Field<bool>,
    pub conference: Field<bool>,
    pub destination_conversation_id: Field<String>,
    pub destination_session_id: Field<String>,
    pub disconnect_type: Field<Open<enums::AnalyticsConversationSegmentDisconnectType>>,
    pub error_code: Field<String>,
    pub group_id: Field<String>,
    pub properties: Field<Vec<models::AnalyticsProperty>>,
    pub q850_response_codes: Field<Vec<i64>>,
    pub queue_id: Field<String>,
    pub requested_language_id: Field<String>,
    pub requested_routing_skill_ids: Field<Vec<String>>,
    pub requested_routing_user_ids: Field<Vec<String>>,
    pub scored_agents: Field<Vec<models::AnalyticsScoredAgent>>,
    pub segment_end: Field<Timestamp>,
    pub segment_start: Field<Timestamp>,
    pub segment_type: Field<Open<enums::AnalyticsConversationSegmentSegmentType>>,
    pub sip_response_codes: Field<Vec<i64>>,
    pub source_conversation_id: Field<String>,
    pub source_session_id: Field<String>,
    pub subject: Field<String>,
    pub video_muted: Field<bool>,
    pub wrap_up_code: Field<String>,
    pub wrap_up_note: Field<String>,
    pub wrap_up_tags: Field<Vec<String>>,
}

#[model]
pub struct AnalyticsConversationWithoutAttributes {
    pub access_attributes: Field<Vec<String>>,
    pub associated_conversation_id: Field<String>,
    pub conference_start: Field<Timestamp>,
    pub consultation_conversation_ids: Field<Vec<String>>,
    pub conversation_end: Field<Timestamp>,
    pub conversation_id: Field<String>,
    pub conversation_initiator: Field<Open<enums::AnalyticsConversationWithoutAttributesConversationInitiator>>,
    pub conversation_start: Field<Timestamp>,
    pub customer_participation: Field<bool>,
    pub division_ids: Field<Vec<String>>,
    pub evaluations: Field<Vec<models::AnalyticsEvaluation>>,
    pub external_tag: Field<String>,
    pub inactivity_timeout: Field<Timestamp>,
    pub knowledge_base_ids: Field<Vec<String>>,
    pub media_stats_min_conversation_mos: Field<Decimal>,
    pub media_stats_min_conversation_r_factor: Field<Decimal>,
    pub originating_direction: Field<Open<enums::AnalyticsConversationWithoutAttributesOriginatingDirection>>,
    pub originating_social_media_public: Field<bool>,
    pub participants: Field<Vec<models::AnalyticsParticipantWithoutAttributes>>,
    pub resolutions: Field<Vec<models::AnalyticsResolution>>,
    pub self_served: Field<bool>,
    pub surveys: Field<Vec<models::AnalyticsSurvey>>,
}

#[model]
pub struct AnalyticsConversationWithoutAttributesMultiGetResponse {
    pub conversations: Field<Vec<models::AnalyticsConversationWithoutAttributes>>,
}

#[model]
pub struct AnalyticsEvaluation {
    pub assignee_applicable: Field<bool>,
    pub assignee_id: Field<String>,
    pub calibration_id: Field<String>,
    pub context_id: Field<String>,
    pub deleted: Field<bool>,
    pub evaluation_id: Field<String>,
    pub evaluation_status: Field<Open<enums::AnalyticsEvaluationEvaluationStatus>>,
    pub evaluator_id: Field<String>,
    pub event_time: Field<Timestamp>,
    pub form_id: Field<String>,
    pub form_name: Field<String>,
    pub o_total_critical_score: Field<i64>,
    pub o_total_score: Field<i64>,
    pub queue_id: Field<String>,
    pub released: Field<bool>,
    pub rescored: Field<bool>,
    pub system_submitted: Field<bool>,
    pub user_id: Field<String>,
}

#[model]
pub struct AnalyticsFlow {
    pub ending_language: Field<String>,
    pub entry_reason: Field<String>,
    pub entry_type: Field<Open<enums::AnalyticsFlowEntryType>>,
    pub exit_reason: Field<String>,
    pub flow_id: Field<String>,
    pub flow_name: Field<String>,
    pub flow_type: Field<Open<enums::AnalyticsFlowFlowType>>,
    pub flow_version: Field<String>,
    pub issued_callback: Field<bool>,
    pub outcomes: Field<Vec<models::AnalyticsFlowOutcome>>,
    pub recognition_failure_reason: Field<String>,
    pub starting_language: Field<String>,
    pub transfer_target_address: Field<String>,
    pub transfer_target_name: Field<String>,
    pub transfer_type: Field<String>,
}

#[model]
pub struct AnalyticsFlowOutcome {
    pub flow_outcome: Field<String>,
    pub flow_outcome_end_timestamp: Field<Timestamp>,
    pub flow_outcome_id: Field<String>,
    pub flow_outcome_start_timestamp: Field<Timestamp>,
    pub flow_outcome_value: Field<String>,
}

#[model]
pub struct AnalyticsMediaEndpointStat {
    pub codecs: Field<Vec<String>>,
    pub discarded_packets: Field<i64>,
    pub duplicate_packets: Field<i64>,
    pub event_time: Field<Timestamp>,
    pub invalid_packets: Field<i64>,
    pub max_latency_ms: Field<i64>,
    pub min_mos: Field<Decimal>,
    pub min_r_factor: Field<Decimal>,
    pub overrun_packets: Field<i64>,
    pub received_packets: Field<i64>,
    pub underrun_packets: Field<i64>,
}

#[model]
pub struct AnalyticsParticipant {
    pub attributes: Field<Map<String>>,
    pub external_contact_id: Field<String>,
    pub external_organization_id: Field<String>,
    pub flagged_reason: Field<Open<enums::AnalyticsParticipantFlaggedReason>>,
    pub participant_id: Field<String>,
    pub participant_name: Field<String>,
    pub purpose: Field<Open<enums::AnalyticsParticipantPurpose>>,
    pub screen_recording: Field<bool>,
    pub sessions: Field<Vec<models::AnalyticsSession>>,
    pub team_id: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct AnalyticsParticipantWithoutAttributes {
    pub external_contact_id: Field<String>,
    pub external_organization_id: Field<String>,
    pub flagged_reason: Field<Open<enums::AnalyticsParticipantWithoutAttributesFlaggedReason>>,
    pub participant_id: Field<String>,
    pub participant_name: Field<String>,
    pub purpose: Field<Open<enums::AnalyticsParticipantWithoutAttributesPurpose>>,
    pub screen_recording: Field<bool>,
    pub sessions: Field<Vec<models::AnalyticsSession>>,
    pub team_id: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct AnalyticsProperty {
    pub property: Field<String>,
    pub property_type: Field<Open<enums::AnalyticsPropertyPropertyType>>,
    pub value: Field<String>,
}

#[model]
pub struct AnalyticsProposedAgent {
    pub agent_rank: Field<i64>,
    pub proposed_agent_id: Field<String>,
}

#[model]
pub struct AnalyticsQueryAggregation {
    pub dimension: Field<String>,
    pub metric: Field<String>,
    pub ranges: Field<Vec<models::AggregationRange>>,
    pub size: Field<i64>,
    pub r#type: Field<Open<enums::AnalyticsQueryAggregationType>>,
}

#[model]
pub struct AnalyticsResolution {
    pub event_time: Field<Timestamp>,
    pub n_next_contact_avoided: Field<i64>,
    pub queue_id: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct AnalyticsScoredAgent {
    pub agent_score: Field<i64>,
    pub scored_agent_id: Field<String>,
}

#[model]
pub struct AnalyticsSession {
    pub active_skill_ids: Field<Vec<String>>,
    pub acw_skipped: Field<bool>,
    pub address_from: Field<String>,
    pub address_other: Field<String>,
    pub address_self: Field<String>,
    pub address_to: Field<String>,
    pub agent_assistant_id: Field<String>,
    pub agent_bullseye_ring: Field<i64>,
    pub agent_groups: Field<Vec<models::AnalyticsAgentGroup>>,
    pub agent_owned: Field<bool>,
    pub ani: Field<String>,
    pub assigner_id: Field<String>,
    pub authenticated: Field<bool>,
    pub barged_participant_id: Field<String>,
    pub bcc: Field<Vec<String>>,
    pub callback_numbers: Field<Vec<String>>,
    pub callback_scheduled_time: Field<Timestamp>,
    pub callback_user_name: Field<String>,
    pub cc: Field<Vec<String>>,
    pub cleared: Field<bool>,
    pub coached_participant_id: Field<String>,
    pub cobrowse_role: Field<String>,
    pub cobrowse_room_id: Field<String>,
    pub delivery_pushed: Field<bool>,
    pub delivery_status: Field<Open<enums::AnalyticsSessionDeliveryStatus>>,
    pub delivery_status_change_date: Field<Timestamp>,
    pub destination_addresses: Field<Vec<String>>,
    pub detected_speech_end: Field<Timestamp>,
    pub detected_speech_start: Field<Timestamp>,
    pub direction: Field<Open<enums::AnalyticsSessionDirection>>,
    pub disposition_analyzer: Field<String>,
    pub disposition_name: Field<String>,
    pub dnis: Field<String>,
    pub edge_id: Field<String>,
    pub eligible_agent_counts: Field<Vec<i64>>,
    pub engagement_source: Field<Open<enums::AnalyticsSessionEngagementSource>>,
    pub error_code_description: Field<String>,
    pub extended_delivery_status: Field<String>,
    pub flow: Field<Box<models::AnalyticsFlow>>,
    pub flow_in_type: Field<String>,
    pub flow_out_type: Field<String>,
    pub journey_action_id: Field<String>,
    pub journey_action_map_id: Field<String>,
    pub journey_action_map_version: Field<i64>,
    pub journey_customer_id: Field<String>,
    pub journey_customer_id_type: Field<String>,
    pub journey_customer_session_id: Field<String>,
    pub journey_customer_session_id_type: Field<String>,
    pub media_bridge_id: Field<String>,
    pub media_count: Field<i64>,
    pub media_endpoint_stats: Field<Vec<models::AnalyticsMediaEndpointStat>>,
    pub media_type: Field<Open<enums::AnalyticsSessionMediaType>>,
    pub message_type: Field<String>,
    pub metrics: Field<Vec<models::AnalyticsSessionMetric>>,
    pub monitored_participant_id: Field<String>,
    pub outbound_campaign_id: Field<String>,
    pub outbound_contact_id: Field<String>,
    pub outbound_contact_list_id: Field<String>,
    pub peer_id: Field<String>,
    pub proposed_agents: Field<Vec<models::AnalyticsProposedAgent>>,
    pub protocol_call_id: Field<String>,
    pub provider: Field<String>,
    pub recording: Field<bool>,
    pub remote: Field<String>,
    pub remote_name_displayable: Field<String>,
    pub removed_skill_ids: Field<Vec<String>>,
    pub requested_routings: Field<Vec<Open<enums::AnalyticsSessionRequestedRoutings>>>,
    pub room_id: Field<String>,
    pub routing_ring: Field<i64>,
    pub routing_rule: Field<String>,
    pub routing_rule_type: Field<Open<enums::AnalyticsSessionRoutingRuleType>>,
    pub screen_monitored_user_id: Field<String>,
    pub screen_share_address_self: Field<String>,
    pub screen_share_room_id: Field<String>,
    pub script_id: Field<String>,
    pub segments: Field<Vec<models::AnalyticsConversationSegment>>,
    pub selected_agent_id: Field<String>,
    pub selected_agent_rank: Field<i64>,
    pub session_dnis: Field<String>,
    pub session_id: Field<String>,
    pub sharing_screen: Field<bool>,
    pub skill_expression_id: Field<String>,
    pub skip_enabled: Field<bool>,
    pub snippet_recording: Field<bool>,
    pub timeout_seconds: Field<i64>,
    pub used_routing: Field<Open<enums::AnalyticsSessionUsedRouting>>,
    pub video_address_self: Field<String>,
    pub video_room_id: Field<String>,
    pub waiting_interaction_counts: Field<Vec<i64>>,
}

#[model]
pub struct AnalyticsSessionMetric {
    pub name: Field<String>,
    pub emit_date: Field<Timestamp>,
    pub value: Field<i64>,
}

#[model]
pub struct AnalyticsSurvey {
    pub event_time: Field<Timestamp>,
    pub o_survey_total_score: Field<i64>,
    pub queue_id: Field<String>,
    pub survey_completed_date: Field<Timestamp>,
    pub survey_form_context_id: Field<String>,
    pub survey_form_id: Field<String>,
    pub survey_form_name: Field<String>,
    pub survey_id: Field<String>,
    pub survey_partial_response: Field<bool>,
    pub survey_promoter_score: Field<i64>,
    pub survey_status: Field<String>,
    pub survey_type: Field<Open<enums::AnalyticsSurveySurveyType>>,
    pub user_id: Field<String>,
}

#[model]
pub struct ConversationActivityData {
    pub data: Field<Vec<models::ConversationActivityMetricValue>>,
    pub entities: Field<Vec<models::ConversationActivityEntityData>>,
    pub group: Field<Map<String>>,
    pub truncated: Field<bool>,
}

#[model]
pub struct ConversationActivityEntityData {
    pub active_routing: Field<Open<enums::ConversationActivityEntityDataActiveRouting>>,
    #[field(required)]
    pub activity_date: Field<Timestamp>,
    pub address_from: Field<String>,
    pub address_to: Field<String>,
    pub ani: Field<String>,
    pub conversation_id: Field<String>,
    pub converted_from: Field<String>,
    pub converted_to: Field<String>,
    pub direction: Field<Open<enums::ConversationActivityEntityDataDirection>>,
    pub dnis: Field<String>,
    pub media_type: Field<Open<enums::ConversationActivityEntityDataMediaType>>,
    pub metric: Field<Open<enums::ConversationActivityEntityDataMetric>>,
    pub participant_name: Field<String>,
    pub queue_id: Field<String>,
    pub requested_language_id: Field<String>,
    pub requested_routing_skill_ids: Field<Vec<String>>,
    pub requested_routings: Field<Vec<Open<enums::ConversationActivityEntityDataRequestedRoutings>>>,
    pub routing_priority: Field<i64>,
    pub scored_agents: Field<Vec<models::ConversationActivityScoredAgent>>,
    pub session_id: Field<String>,
    pub team_id: Field<String>,
    pub used_routing: Field<Open<enums::ConversationActivityEntityDataUsedRouting>>,
    pub user_id: Field<String>,
}

#[model]
pub struct ConversationActivityMetricValue {
    pub calculated_metric_value: Field<i64>,
    pub count: Field<i64>,
    #[field(unique_items)]
    pub entity_ids: Field<Vec<String>>,
    pub metric: Field<Open<enums::ConversationActivityMetricValueMetric>>,
    pub qualifier: Field<String>,
}

#[model]
pub struct ConversationActivityQuery {
    pub filter: Field<Box<models::ConversationActivityQueryFilter>>,
    #[field(required, unique_items)]
    pub group_by: Field<Vec<Open<enums::ConversationActivityQueryGroupBy>>>,
    #[field(required)]
    pub metrics: Field<Vec<models::ConversationActivityQueryMetric>>,
    pub order: Field<Open<enums::ConversationActivityQueryOrder>>,
}

#[model]
pub struct ConversationActivityQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::ConversationActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationActivityQueryClauseType>>,
}

#[model]
pub struct ConversationActivityQueryFilter {
    pub clauses: Field<Vec<models::ConversationActivityQueryClause>>,
    pub predicates: Field<Vec<models::ConversationActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationActivityQueryFilterType>>,
}

#[model]
pub struct ConversationActivityQueryMetric {
    pub details: Field<bool>,
    #[field(required)]
    pub metric: Field<Open<enums::ConversationActivityQueryMetricMetric>>,
}

#[model]
pub struct ConversationActivityQueryPredicate {
    pub dimension: Field<Open<enums::ConversationActivityQueryPredicateDimension>>,
    pub operator: Field<Open<enums::ConversationActivityQueryPredicateOperator>>,
    pub r#type: Field<Open<enums::ConversationActivityQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct ConversationActivityResponse {
    pub entity_id_dimension: Field<Open<enums::ConversationActivityResponseEntityIdDimension>>,
    pub results: Field<Vec<models::ConversationActivityData>>,
}

#[model]
pub struct ConversationActivityScoredAgent {
    pub agent_score: Field<i64>,
    pub scored_agent_id: Field<String>,
}

#[model]
pub struct ConversationAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct ConversationAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::ConversationAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationAggregateQueryClauseType>>,
}

#[model]
pub struct ConversationAggregateQueryFilter {
    pub clauses: Field<Vec<models::ConversationAggregateQueryClause>>,
    pub predicates: Field<Vec<models::ConversationAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationAggregateQueryFilterType>>,
}

#[model]
pub struct ConversationAggregateQueryPredicate {
    pub dimension: Field<Open<enums::ConversationAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::ConversationAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::ConversationAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct ConversationAggregateQueryResponse {
    pub results: Field<Vec<models::ConversationAggregateDataContainer>>,
}

#[model]
pub struct ConversationAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::ConversationAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::ConversationAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::ConversationAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::ConversationAggregationQueryMetrics>>>,
    pub query_type: Field<Open<enums::ConversationAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::ConversationAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::ConversationAggregationView>>,
}

#[model]
pub struct ConversationAggregationSort {
    #[field(required)]
    pub name: Field<Open<enums::ConversationAggregationSortName>>,
    #[field(required)]
    pub function: Field<Open<enums::ConversationAggregationSortFunction>>,
}

#[model]
pub struct ConversationAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::ConversationAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::ConversationAggregationViewTarget>>,
}

#[model]
pub struct ConversationAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::ConversationAggregateDataContainer>>,
}

#[model]
pub struct ConversationAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::ConversationAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::ConversationAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::ConversationAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::ConversationAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub query_type: Field<Open<enums::ConversationAsyncAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::ConversationAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::ConversationAggregationView>>,
}

#[model]
pub struct ConversationQuery {
    pub aggregations: Field<Vec<models::AnalyticsQueryAggregation>>,
    pub conversation_filters: Field<Vec<models::ConversationDetailQueryFilter>>,
    pub evaluation_filters: Field<Vec<models::EvaluationDetailQueryFilter>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub order: Field<Open<enums::ConversationQueryOrder>>,
    pub order_by: Field<Open<enums::ConversationQueryOrderBy>>,
    pub paging: Field<Box<models::PagingSpec>>,
    pub resolution_filters: Field<Vec<models::ResolutionDetailQueryFilter>>,
    pub segment_filters: Field<Vec<models::SegmentDetailQueryFilter>>,
    pub survey_filters: Field<Vec<models::SurveyDetailQueryFilter>>,
}

#[model]
pub struct DataAvailabilityResponse {
    pub data_availability_date: Field<Timestamp>,
}

#[model]
pub struct PagingSpec {
    #[field(required)]
    pub page_number: Field<i64>,
    #[field(required)]
    pub page_size: Field<i64>,
}

#[model]
pub struct PropertyIndexRequest {
    #[field(required)]
    pub properties: Field<Vec<models::AnalyticsProperty>>,
    #[field(required)]
    pub session_id: Field<String>,
    #[field(required)]
    pub target_date: Field<Timestamp>,
}
