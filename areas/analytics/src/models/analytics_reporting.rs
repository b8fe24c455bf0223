// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AnalyticsReportingSettings {
    pub my_interactions_pii_masking_enabled: Field<bool>,
    pub pii_masking_enabled: Field<bool>,
    pub queue_agent_access_obfuscation: Field<bool>,
}

#[model]
pub struct ChartColumn {
    pub id: Field<String>,
    pub column_type: Field<Open<enums::ChartColumnColumnType>>,
}

#[model]
pub struct ConversationProperties {
    pub filter_wrap_up_notes: Field<bool>,
    pub is_acd: Field<bool>,
    pub is_active: Field<bool>,
    pub is_cobrowse: Field<bool>,
    pub is_flagged: Field<bool>,
    pub is_monitored: Field<bool>,
    pub is_preferred: Field<bool>,
    pub is_screen_monitored: Field<bool>,
    pub is_screenshare: Field<bool>,
    pub is_voicemail: Field<bool>,
    pub is_waiting: Field<bool>,
    pub match_all: Field<bool>,
}

#[model]
pub struct DashboardConfiguration {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub columns: Field<i64>,
    #[field(read_only)]
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub dashboards_shared_with: Field<Box<models::DashboardsSharedWith>>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub date_deleted: Field<Timestamp>,
    #[field(required)]
    pub date_modified: Field<Timestamp>,
    pub favorite: Field<bool>,
    pub layout_type: Field<Open<enums::DashboardConfigurationLayoutType>>,
    pub public_dashboard: Field<bool>,
    #[field(read_only)]
    pub restricted: Field<bool>,
    pub rows: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub shared: Field<bool>,
    #[field(required)]
    pub widgets: Field<Vec<models::Widget>>,
}

#[model]
pub struct DashboardConfigurationBulkRequest {
    #[field(required)]
    pub dashboard_configuration_ids: Field<Vec<String>>,
}

#[model]
pub struct DashboardConfigurationListing {
    pub entities: Field<Vec<models::DashboardConfiguration>>,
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
pub struct DashboardConfigurationQueryRequest {
    #[field(required)]
    pub dashboard_configuration_ids: Field<Vec<String>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub sort_by: Field<Open<enums::DashboardConfigurationQueryRequestSortBy>>,
}

#[model]
pub struct DashboardUser {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub dashboard_count: Field<i64>,
    pub public_dashboard_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::DashboardUserState>>,
}

#[model]
pub struct DashboardUserListing {
    pub entities: Field<Vec<models::DashboardUser>>,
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
pub struct DashboardsSharedWith {
    pub team_ids: Field<Vec<String>>,
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct ReportingExportJobListing {
    pub entities: Field<Vec<models::ReportingExportJobResponse>>,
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
pub struct ReportingExportJobRequest {
    #[field(required)]
    pub name: Field<String>,
    pub chart_columns: Field<Vec<models::ChartColumn>>,
    pub csv_delimiter: Field<Open<enums::ReportingExportJobRequestCsvDelimiter>>,
    pub duration_format: Field<Open<enums::ReportingExportJobRequestDurationFormat>>,
    pub exclude_empty_rows: Field<bool>,
    #[field(required)]
    pub export_format: Field<Open<enums::ReportingExportJobRequestExportFormat>>,
    #[field(required)]
    pub filter: Field<Box<models::ViewFilter>>,
    pub has_custom_participant_attributes: Field<bool>,
    pub has_format_durations: Field<bool>,
    pub has_split_by_media: Field<bool>,
    pub has_split_filters: Field<bool>,
    pub has_summary_row: Field<bool>,
    pub include_duration_format_in_header: Field<bool>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub locale: Field<String>,
    #[field(required)]
    pub period: Field<String>,
    pub read: Field<bool>,
    pub recipient_emails: Field<Vec<String>>,
    pub selected_columns: Field<Vec<models::SelectedColumns>>,
    #[field(required)]
    pub time_zone: Field<String>,
    #[field(required)]
    pub view_type: Field<Open<enums::ReportingExportJobRequestViewType>>,
}

#[model]
pub struct ReportingExportJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub chart_columns: Field<Vec<models::ChartColumn>>,
    #[field(required)]
    pub created_date_time: Field<Timestamp>,
    pub csv_delimiter: Field<Open<enums::ReportingExportJobResponseCsvDelimiter>>,
    pub download_url: Field<String>,
    pub duration_format: Field<Open<enums::ReportingExportJobResponseDurationFormat>>,
    pub email_error_description: Field<String>,
    pub email_statuses: Field<Map<Open<enums::ReportingExportJobResponseEmailStatuses>>>,
    pub enabled: Field<bool>,
    pub exclude_empty_rows: Field<bool>,
    pub export_allowed_to_rerun: Field<bool>,
    pub export_error_messages_type: Field<Open<enums::ReportingExportJobResponseExportErrorMessagesType>>,
    #[field(required)]
    pub export_format: Field<Open<enums::ReportingExportJobResponseExportFormat>>,
    #[field(required)]
    pub filter: Field<Box<models::ViewFilter>>,
    pub has_custom_participant_attributes: Field<bool>,
    pub has_format_durations: Field<bool>,
    pub has_split_by_media: Field<bool>,
    pub has_split_filters: Field<bool>,
    pub has_summary_row: Field<bool>,
    pub include_duration_format_in_header: Field<bool>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub locale: Field<String>,
    #[field(required)]
    pub modified_date_time: Field<Timestamp>,
    #[field(required)]
    pub percentage_complete: Field<Decimal>,
    #[field(required)]
    pub period: Field<String>,
    #[field(required)]
    pub read: Field<bool>,
    pub recipient_emails: Field<Vec<String>>,
    #[field(required)]
    pub run_id: Field<String>,
    pub selected_columns: Field<Vec<models::SelectedColumns>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ReportingExportJobResponseStatus>>,
    #[field(required)]
    pub time_zone: Field<String>,
    #[field(required)]
    pub view_type: Field<Open<enums::ReportingExportJobResponseViewType>>,
}

#[model]
pub struct ReportingExportMetadataJobListing {
    pub entities: Field<Vec<models::ReportingExportMetadataJobResponse>>,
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
pub struct ReportingExportMetadataJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub available_column_ids: Field<Vec<String>>,
    pub date_limitations: Field<String>,
    pub dependent_column_ids: Field<Map<Vec<String>>>,
    pub required_column_ids: Field<Vec<String>>,
    pub required_filters: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_filters: Field<Vec<String>>,
    pub view_type: Field<Open<enums::ReportingExportMetadataJobResponseViewType>>,
}

#[model]
pub struct SelectedColumns {
    pub column_name: Field<String>,
    pub column_order: Field<i64>,
}

#[model]
pub struct SocialKeyword {
    pub excludes: Field<Vec<String>>,
    pub includes: Field<Vec<String>>,
}

#[model]
pub struct SocialNumericRange {
    pub eq: Field<Decimal>,
    pub gt: Field<Decimal>,
    pub gte: Field<Decimal>,
    pub lt: Field<Decimal>,
    pub lte: Field<Decimal>,
}

#[model]
pub struct TranscriptTopics {
    pub excludes: Field<Vec<String>>,
    pub includes: Field<Vec<String>>,
}

#[model]
pub struct Transcripts {
    pub contains: Field<Vec<String>>,
    pub does_not_contain: Field<Vec<String>>,
    pub exact_match: Field<Vec<String>>,
    pub not_similar_to: Field<Vec<String>>,
}

#[model]
pub struct ViewFilter {
    pub abandon_durations_milliseconds: Field<Vec<models::NumericRange>>,
    pub abandoned: Field<bool>,
    pub acd_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub acd_durations_milliseconds: Field<Vec<models::NumericRange>>,
    pub acd_percentage: Field<Box<models::NumericRange>>,
    pub action_category_name: Field<String>,
    pub acw: Field<bool>,
    pub acw_durations_milliseconds: Field<Vec<models::NumericRange>>,
    pub address_froms: Field<Vec<String>>,
    pub address_tos: Field<Vec<String>>,
    pub agent_callback_owner_ids: Field<Vec<String>>,
    pub agent_empathy_score: Field<Box<models::NumericRange>>,
    pub agent_talk_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub agent_talk_percentage: Field<Box<models::NumericRange>>,
    pub alert_rule_ids: Field<Vec<String>>,
    pub ani_list: Field<Vec<String>>,
    pub answered: Field<bool>,
    pub assigned_language_ids: Field<Vec<String>>,
    pub assigned_skill_ids: Field<Vec<String>>,
    pub assistant_ids: Field<Vec<String>>,
    pub available_dashboard: Field<Open<enums::ViewFilterAvailableDashboard>>,
    pub blocked_reasons: Field<Vec<Open<enums::ViewFilterBlockedReasons>>>,
    pub bot_final_intent_list: Field<Vec<String>>,
    pub bot_flow_types: Field<Vec<Open<enums::ViewFilterBotFlowTypes>>>,
    pub bot_ids: Field<Vec<String>>,
    pub bot_intent_list: Field<Vec<String>>,
    pub bot_message_types: Field<Vec<Open<enums::ViewFilterBotMessageTypes>>>,
    pub bot_product_list: Field<Vec<Open<enums::ViewFilterBotProductList>>>,
    pub bot_provider_list: Field<Vec<Open<enums::ViewFilterBotProviderList>>>,
    pub bot_recognition_failure_reason_list: Field<Vec<Open<enums::ViewFilterBotRecognitionFailureReasonList>>>,
    pub bot_result_list: Field<Vec<Open<enums::ViewFilterBotResultList>>>,
    pub bot_slot_list: Field<Vec<String>>,
    pub bot_versions: Field<Vec<String>>,
    #[field(format = "interval")]
    pub callback_interval: Field<String>,
    pub callback_number_list: Field<Vec<String>>,
    pub canonical_contact_ids: Field<Vec<String>>,
    pub category_ids: Field<Vec<String>>,
    pub comparison_queue_ids: Field<Vec<String>>,
    pub conferenced: Field<bool>,
    pub contact_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub content_moderation_flags: Field<Vec<Open<enums::ViewFilterContentModerationFlags>>>,
    pub conversation_ids: Field<Vec<String>>,
    pub conversation_initiators: Field<Vec<String>>,
    pub conversation_properties: Field<Box<models::ConversationProperties>>,
    pub customer_sentiment_score: Field<Box<models::NumericRange>>,
    pub customer_sentiment_trend: Field<Box<models::NumericRange>>,
    pub customer_talk_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub customer_talk_percentage: Field<Box<models::NumericRange>>,
    pub dashboard_access_filter: Field<Open<enums::ViewFilterDashboardAccessFilter>>,
    pub dashboard_state: Field<Open<enums::ViewFilterDashboardState>>,
    pub dashboard_type: Field<Open<enums::ViewFilterDashboardType>>,
    pub data_action_ids: Field<Vec<String>>,
    pub delivery_pushed: Field<bool>,
    pub development_activity_overdue: Field<bool>,
    pub development_module_ids: Field<Vec<String>>,
    pub development_name: Field<String>,
    pub development_role_list: Field<Vec<Open<enums::ViewFilterDevelopmentRoleList>>>,
    pub development_status_list: Field<Vec<Open<enums::ViewFilterDevelopmentStatusList>>>,
    pub development_type_list: Field<Vec<Open<enums::ViewFilterDevelopmentTypeList>>>,
    pub directions: Field<Vec<Open<enums::ViewFilterDirections>>>,
    pub division_ids: Field<Vec<String>>,
    pub dnis_list: Field<Vec<String>>,
    pub durations_milliseconds: Field<Vec<models::NumericRange>>,
    pub email_delivery_status_list: Field<Vec<Open<enums::ViewFilterEmailDeliveryStatusList>>>,
    #[field(unique_items)]
    pub empathy_score_categories: Field<Vec<Open<enums::ViewFilterEmpathyScoreCategories>>>,
    pub engagement_sources: Field<Vec<Open<enums::ViewFilterEngagementSources>>>,
    pub evaluated_agent_ids: Field<Vec<String>>,
    pub evaluation_assigned: Field<bool>,
    pub evaluation_assignee_ids: Field<Vec<String>>,
    pub evaluation_critical_score: Field<Box<models::NumericRange>>,
    pub evaluation_form_context_ids: Field<Vec<String>>,
    pub evaluation_form_ids: Field<Vec<String>>,
    pub evaluation_role: Field<Open<enums::ViewFilterEvaluationRole>>,
    pub evaluation_score: Field<Box<models::NumericRange>>,
    pub evaluation_statuses: Field<Vec<Open<enums::ViewFilterEvaluationStatuses>>>,
    pub evaluator_ids: Field<Vec<String>>,
    pub external_contact_ids: Field<Vec<String>>,
    pub external_org_ids: Field<Vec<String>>,
    pub external_tags: Field<Vec<String>>,
    pub favourite_dashboard: Field<bool>,
    pub filter_queues_by_user_ids: Field<Vec<String>>,
    pub filter_users_by_manager_ids: Field<Vec<String>>,
    pub filter_users_by_queue_ids: Field<Vec<String>>,
    pub filter_users_by_team_ids: Field<Vec<String>>,
    pub flow_destination_types: Field<Vec<Open<enums::ViewFilterFlowDestinationTypes>>>,
    pub flow_disconnect_reasons: Field<Vec<Open<enums::ViewFilterFlowDisconnectReasons>>>,
    pub flow_entry_reasons: Field<Vec<String>>,
    pub flow_entry_types: Field<Vec<Open<enums::ViewFilterFlowEntryTypes>>>,
    pub flow_ids: Field<Vec<String>>,
    pub flow_milestone_ids: Field<Vec<String>>,
    pub flow_out_types: Field<Vec<String>>,
    pub flow_outcome_ids: Field<Vec<String>>,
    pub flow_outcome_values: Field<Vec<Open<enums::ViewFilterFlowOutcomeValues>>>,
    pub flow_transfer_targets: Field<Vec<String>>,
    pub flow_types: Field<Vec<Open<enums::ViewFilterFlowTypes>>>,
    pub flow_versions: Field<Vec<String>>,
    pub group_ids: Field<Vec<String>>,
    pub handle_durations_milliseconds: Field<Vec<models::NumericRange>>,
    pub has_agent_assist_id: Field<bool>,
    pub has_customer_participated: Field<bool>,
    pub has_evaluation: Field<bool>,
    pub has_fax: Field<bool>,
    pub has_journey_action_map_id: Field<bool>,
    pub has_journey_customer_id: Field<bool>,
    pub has_journey_visit_id: Field<bool>,
    pub has_media: Field<bool>,
    pub has_pci_data: Field<bool>,
    pub has_pii_data: Field<bool>,
    pub has_scored_evaluation: Field<bool>,
    pub has_sensitive_data: Field<bool>,
    pub hold_durations_milliseconds: Field<Vec<models::NumericRange>>,
    pub integration_ids: Field<Vec<String>>,
    pub is_acd_interaction: Field<bool>,
    pub is_agent_owned_callback: Field<bool>,
    pub is_analyzed_for_sensitive_data: Field<bool>,
    pub is_assessment_passed: Field<bool>,
    pub is_authenticated: Field<bool>,
    pub is_blind_transferred: Field<bool>,
    pub is_campaign: Field<bool>,
    pub is_cleared_by_customer: Field<bool>,
    pub is_consult_transferred: Field<bool>,
    pub is_consulted: Field<bool>,
    pub is_ended: Field<bool>,
    pub is_not_responding: Field<bool>,
    pub is_parked: Field<bool>,
    pub is_recorded: Field<bool>,
    pub is_screen_recorded: Field<bool>,
    pub is_snippet_recorded: Field<bool>,
    pub is_surveyed: Field<bool>,
    pub ivr_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub ivr_percentage: Field<Box<models::NumericRange>>,
    pub journey_action_map_ids: Field<Vec<String>>,
    pub journey_action_map_types: Field<Vec<Open<enums::ViewFilterJourneyActionMapTypes>>>,
    pub journey_action_target_ids: Field<Vec<String>>,
    pub journey_blocking_action_map_ids: Field<Vec<String>>,
    pub journey_blocking_emergency_schedule_group_ids: Field<Vec<String>>,
    pub journey_blocking_schedule_group_ids: Field<Vec<String>>,
    pub journey_frequency_cap_reasons: Field<Vec<String>>,
    pub journey_outcome_ids: Field<Vec<String>>,
    pub journey_segment_ids: Field<Vec<String>>,
    pub journey_url_contains_all_conditions: Field<Vec<String>>,
    pub journey_url_contains_any_conditions: Field<Vec<String>>,
    pub journey_url_ends_with_conditions: Field<Vec<String>>,
    pub journey_url_equal_conditions: Field<Vec<String>>,
    pub journey_url_not_contains_all_conditions: Field<Vec<String>>,
    pub journey_url_not_contains_any_conditions: Field<Vec<String>>,
    pub journey_url_not_equal_conditions: Field<Vec<String>>,
    pub journey_url_starts_with_conditions: Field<Vec<String>>,
    pub knowledge_base_ids: Field<Vec<String>>,
    pub language_groups: Field<Vec<String>>,
    pub language_ids: Field<Vec<String>>,
    pub linked_interaction: Field<bool>,
    pub location_ids: Field<Vec<String>>,
    pub management_unit_ids: Field<Vec<String>>,
    pub media_types: Field<Vec<Open<enums::ViewFilterMediaTypes>>>,
    pub message_types: Field<Vec<Open<enums::ViewFilterMessageTypes>>>,
    pub mos: Field<Box<models::NumericRange>>,
    pub my_dashboard: Field<bool>,
    pub originating_directions: Field<Vec<Open<enums::ViewFilterOriginatingDirections>>>,
    pub other_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub other_percentage: Field<Box<models::NumericRange>>,
    pub outbound_campaign_ids: Field<Vec<String>>,
    pub outbound_contact_list_ids: Field<Vec<String>>,
    pub overtalk_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub overtalk_instances: Field<Box<models::NumericRange>>,
    pub overtalk_percentage: Field<Box<models::NumericRange>>,
    pub participant_purposes: Field<Vec<Open<enums::ViewFilterParticipantPurposes>>>,
    pub program_ids: Field<Vec<String>>,
    pub promoter_scores: Field<Vec<models::NumericRange>>,
    pub provider_list: Field<Vec<String>>,
    pub queue_ids: Field<Vec<String>>,
    pub recommendation_sources: Field<Vec<Open<enums::ViewFilterRecommendationSources>>>,
    pub remote_participants: Field<Vec<String>>,
    pub reports_tos: Field<Vec<String>>,
    pub requested_routing_types: Field<Vec<Open<enums::ViewFilterRequestedRoutingTypes>>>,
    pub response_statuses: Field<Vec<String>>,
    pub role_ids: Field<Vec<String>>,
    pub screen_monitor_user_ids: Field<Vec<String>>,
    pub screen_monitored: Field<bool>,
    pub segment_types: Field<Vec<Open<enums::ViewFilterSegmentTypes>>>,
    #[field(unique_items)]
    pub sentiment_score_categories: Field<Vec<Open<enums::ViewFilterSentimentScoreCategories>>>,
    #[field(unique_items)]
    pub sentiment_trend_categories: Field<Vec<Open<enums::ViewFilterSentimentTrendCategories>>>,
    pub session_dnis_list: Field<Vec<String>>,
    pub session_expired: Field<bool>,
    pub show_first_queue: Field<bool>,
    pub silence_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub silence_percentage: Field<Box<models::NumericRange>>,
    pub sip_call_ids: Field<Vec<String>>,
    pub skill_groups: Field<Vec<String>>,
    pub skill_ids: Field<Vec<String>>,
    pub slideshow_ids: Field<Vec<String>>,
    pub social_channels: Field<Vec<Open<enums::ViewFilterSocialChannels>>>,
    pub social_classifications: Field<Vec<Open<enums::ViewFilterSocialClassifications>>>,
    pub social_content_type: Field<Vec<Open<enums::ViewFilterSocialContentType>>>,
    pub social_conversation_created: Field<bool>,
    pub social_countries: Field<Vec<String>>,
    pub social_follower_range: Field<Box<models::SocialNumericRange>>,
    pub social_ingestion_rule_ids: Field<Vec<String>>,
    pub social_keywords: Field<Vec<models::SocialKeyword>>,
    pub social_languages: Field<Vec<String>>,
    pub social_post_escalated: Field<bool>,
    #[field(unique_items)]
    pub social_post_types: Field<Vec<Open<enums::ViewFilterSocialPostTypes>>>,
    #[field(unique_items)]
    pub social_ratings: Field<Vec<Decimal>>,
    pub social_sentiment_category: Field<Vec<Open<enums::ViewFilterSocialSentimentCategory>>>,
    #[field(unique_items)]
    pub social_source_types: Field<Vec<Open<enums::ViewFilterSocialSourceTypes>>>,
    pub social_topic_ids: Field<Vec<String>>,
    pub social_verification_status: Field<bool>,
    pub station_errors: Field<Vec<String>>,
    pub sub_path: Field<String>,
    pub survey_form_context_ids: Field<Vec<String>>,
    pub survey_form_ids: Field<Vec<String>>,
    pub survey_nps_score: Field<Box<models::NumericRange>>,
    pub survey_promoter_score: Field<Box<models::NumericRange>>,
    pub survey_question_group_score: Field<Box<models::NumericRange>>,
    pub survey_response_statuses: Field<Vec<Open<enums::ViewFilterSurveyResponseStatuses>>>,
    pub survey_scores: Field<Vec<models::NumericRange>>,
    pub survey_statuses: Field<Vec<String>>,
    pub survey_total_score: Field<Box<models::NumericRange>>,
    pub survey_types: Field<Vec<Open<enums::ViewFilterSurveyTypes>>>,
    pub takeover: Field<bool>,
    pub talk_durations_milliseconds: Field<Vec<models::NumericRange>>,
    pub team_ids: Field<Vec<String>>,
    pub timeline_categories: Field<Vec<String>>,
    pub topic_ids: Field<Vec<String>>,
    pub transcript_duration_milliseconds: Field<Vec<models::NumericRange>>,
    pub transcript_languages: Field<Vec<String>>,
    pub transcript_topics: Field<Vec<models::TranscriptTopics>>,
    pub transcripts: Field<Vec<models::Transcripts>>,
    pub transferred: Field<bool>,
    pub used_routing_types: Field<Vec<Open<enums::ViewFilterUsedRoutingTypes>>>,
    pub user_ids: Field<Vec<String>>,
    pub user_state: Field<Open<enums::ViewFilterUserState>>,
    pub video: Field<bool>,
    pub view_metrics: Field<Vec<Open<enums::ViewFilterViewMetrics>>>,
    pub virtual_agent_ids: Field<Vec<String>>,
    pub workbin_ids: Field<Vec<String>>,
    pub workitem_assignee_ids: Field<Vec<String>>,
    pub workitem_ids: Field<Vec<String>>,
    pub workitem_statuses: Field<Vec<String>>,
    pub workitems_statuses: Field<Vec<models::WorkitemStatusFilter>>,
    pub worktype_ids: Field<Vec<String>>,
    pub wrap_up_codes: Field<Vec<String>>,
}

#[model]
pub struct Warning {
    pub color: Field<String>,
    pub range_type: Field<Open<enums::WarningRangeType>>,
    pub value: Field<i64>,
}

#[model]
pub struct Widget {
    pub agent_interaction_sort_order: Field<Open<enums::WidgetAgentInteractionSortOrder>>,
    pub column: Field<i64>,
    pub display_aggregates: Field<bool>,
    pub display_as_table: Field<bool>,
    pub display_text: Field<String>,
    pub display_text_color: Field<String>,
    pub entity_limit: Field<i64>,
    pub filter: Field<Box<models::ViewFilter>>,
    pub is_full_width: Field<bool>,
    pub media_types: Field<Vec<Open<enums::WidgetMediaTypes>>>,
    pub metrics: Field<Vec<Open<enums::WidgetMetrics>>>,
    pub periods: Field<Vec<Open<enums::WidgetPeriods>>>,
    pub row: Field<i64>,
    pub selected_segment_types: Field<Vec<Open<enums::WidgetSelectedSegmentTypes>>>,
    pub selected_statuses: Field<Vec<Open<enums::WidgetSelectedStatuses>>>,
    pub show_duration: Field<bool>,
    pub show_longest: Field<bool>,
    pub show_offline_agents: Field<bool>,
    pub show_percentage_change: Field<bool>,
    pub show_profile_picture: Field<bool>,
    pub show_time_in_status: Field<bool>,
    pub sort_key: Field<Open<enums::WidgetSortKey>>,
    pub sort_order: Field<Open<enums::WidgetSortOrder>>,
    pub split_by_media_type: Field<bool>,
    pub split_filters: Field<bool>,
    pub title: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::WidgetType>>,
    pub warnings: Field<Vec<models::Warning>>,
    pub web_content_url: Field<String>,
}

#[model]
pub struct WorkitemStatusFilter {
    pub workitem_status_id: Field<String>,
    pub worktype_id: Field<String>,
}
