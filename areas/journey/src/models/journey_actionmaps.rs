// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActionMap {
    #[field(read_only)]
    pub id: Field<String>,
    pub action: Field<Box<models::ActionMapAction>>,
    pub action_map_schedule_groups: Field<Box<models::ActionMapScheduleGroups>>,
    pub activation: Field<Box<models::Activation>>,
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub display_name: Field<String>,
    pub end_date: Field<Timestamp>,
    pub ignore_frequency_cap: Field<bool>,
    pub is_active: Field<bool>,
    pub modified_date: Field<Timestamp>,
    pub page_url_conditions: Field<Vec<models::UrlCondition>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_date: Field<Timestamp>,
    pub trigger_with_event_conditions: Field<Vec<models::EventCondition>>,
    pub trigger_with_outcome_percentile_conditions: Field<Vec<models::OutcomePercentileCondition>>,
    pub trigger_with_outcome_probability_conditions: Field<Vec<models::OutcomeProbabilityCondition>>,
    pub trigger_with_outcome_quantile_conditions: Field<Vec<models::OutcomeQuantileCondition>>,
    pub trigger_with_segments: Field<Vec<String>>,
    pub version: Field<i64>,
    pub weight: Field<i64>,
}

#[model]
pub struct ActionMapAction {
    pub action_target_id: Field<String>,
    pub action_template: Field<Box<models::ActionMapActionTemplate>>,
    pub architect_flow_fields: Field<Box<models::ArchitectFlowFields>>,
    pub is_pacing_enabled: Field<bool>,
    pub media_type: Field<Open<enums::ActionMapActionMediaType>>,
    pub open_action_fields: Field<Box<models::OpenActionFields>>,
    pub props: Field<Box<models::ActionProperties>>,
    pub web_messaging_offer_fields: Field<Box<models::WebMessagingOfferFields>>,
}

#[model]
pub struct ActionMapActionTemplate {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ActionMapEstimateOutcomeCriteria {
    pub max_probability: Field<Decimal>,
    pub max_quantile: Field<Decimal>,
    #[field(required)]
    pub outcome_id: Field<String>,
    pub probability: Field<Decimal>,
    pub quantile: Field<Decimal>,
}

#[model]
pub struct ActionMapEstimateRequest {
    pub outcome_criteria: Field<Box<models::ActionMapEstimateOutcomeCriteria>>,
    pub segment_ids: Field<Vec<String>>,
}

#[model]
pub struct ActionMapEstimateResult {
    pub outcomes_scores_count: Field<i64>,
    pub per_segment_counts: Field<Vec<models::SegmentEstimateCount>>,
    pub qualified_session_count: Field<i64>,
    pub total_session_count: Field<i64>,
}

#[model]
pub struct ActionMapListing {
    pub entities: Field<Vec<models::ActionMap>>,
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
pub struct ActionMapScheduleGroup {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct ActionMapScheduleGroups {
    #[field(required)]
    pub action_map_schedule_group: Field<Box<models::ActionMapScheduleGroup>>,
    pub emergency_action_map_schedule_group: Field<Box<models::ActionMapScheduleGroup>>,
}

#[model]
pub struct ActionProperties {
    pub webchat_accept_text: Field<String>,
    pub webchat_decline_text: Field<String>,
    pub webchat_prompt: Field<String>,
    pub webchat_survey: Field<Box<models::ActionSurvey>>,
    pub webchat_title_text: Field<String>,
}

#[model]
pub struct ActionSurvey {
    #[field(required)]
    pub questions: Field<Vec<models::JourneySurveyQuestion>>,
}

#[model]
pub struct Activation {
    pub delay_in_seconds: Field<i64>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct ArchitectFlowFields {
    pub architect_flow: Field<Box<models::AddressableEntityRef>>,
    pub flow_request_mappings: Field<Vec<models::RequestMapping>>,
}

#[model]
pub struct EstimateJobAsyncResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EventCondition {
    pub event_name: Field<String>,
    #[field(required)]
    pub key: Field<String>,
    pub operator: Field<Open<enums::EventConditionOperator>>,
    #[field(required)]
    pub session_type: Field<String>,
    #[field(required)]
    pub stream_type: Field<Open<enums::EventConditionStreamType>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct JourneySurveyQuestion {
    pub choices: Field<Vec<String>>,
    pub customer_property: Field<Open<enums::JourneySurveyQuestionCustomerProperty>>,
    pub is_mandatory: Field<bool>,
    #[field(required)]
    pub label: Field<String>,
    pub r#type: Field<Open<enums::JourneySurveyQuestionType>>,
}

#[model]
pub struct OpenActionFields {
    pub configuration_fields: Field<Map<Json>>,
    #[field(required)]
    pub open_action: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct OutcomePercentileCondition {
    pub fallback_percentile: Field<Decimal>,
    #[field(required)]
    pub maximum_percentile: Field<Decimal>,
    #[field(required)]
    pub outcome_id: Field<String>,
}

#[model]
pub struct OutcomeProbabilityCondition {
    #[field(required)]
    pub maximum_probability: Field<Decimal>,
    #[field(required)]
    pub outcome_id: Field<String>,
    pub probability: Field<Decimal>,
}

#[model]
pub struct OutcomeQuantileCondition {
    pub fallback_quantile_threshold: Field<Decimal>,
    #[field(required)]
    pub max_quantile_threshold: Field<Decimal>,
    #[field(required)]
    pub outcome_id: Field<String>,
}

#[model]
pub struct PatchAction {
    pub action_target_id: Field<String>,
    pub action_template: Field<Box<models::ActionMapActionTemplate>>,
    pub architect_flow_fields: Field<Box<models::ArchitectFlowFields>>,
    pub is_pacing_enabled: Field<bool>,
    #[field(required)]
    pub media_type: Field<Open<enums::PatchActionMediaType>>,
    pub open_action_fields: Field<Box<models::OpenActionFields>>,
    pub props: Field<Box<models::PatchActionProperties>>,
    pub web_messaging_offer_fields: Field<Box<models::PatchWebMessagingOfferFields>>,
}

#[model]
pub struct PatchActionMap {
    #[field(read_only)]
    pub id: Field<String>,
    pub action: Field<Box<models::PatchAction>>,
    pub action_map_schedule_groups: Field<Box<models::PatchActionMapScheduleGroups>>,
    pub activation: Field<Box<models::Activation>>,
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub display_name: Field<String>,
    pub end_date: Field<Timestamp>,
    pub ignore_frequency_cap: Field<bool>,
    pub is_active: Field<bool>,
    pub modified_date: Field<Timestamp>,
    #[field(required)]
    pub page_url_conditions: Field<Vec<models::UrlCondition>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_date: Field<Timestamp>,
    pub trigger_with_event_conditions: Field<Vec<models::EventCondition>>,
    pub trigger_with_outcome_percentile_conditions: Field<Vec<models::OutcomePercentileCondition>>,
    pub trigger_with_outcome_probability_conditions: Field<Vec<models::OutcomeProbabilityCondition>>,
    pub trigger_with_outcome_quantile_conditions: Field<Vec<models::OutcomeQuantileCondition>>,
    #[field(required)]
    pub trigger_with_segments: Field<Vec<String>>,
    pub version: Field<i64>,
    pub weight: Field<i64>,
}

#[model]
pub struct PatchActionMapScheduleGroups {
    #[field(required)]
    pub action_map_schedule_group: Field<Box<models::ActionMapScheduleGroup>>,
    pub emergency_action_map_schedule_group: Field<Box<models::ActionMapScheduleGroup>>,
}

#[model]
pub struct PatchActionProperties {
    pub webchat_accept_text: Field<String>,
    pub webchat_decline_text: Field<String>,
    pub webchat_prompt: Field<String>,
    pub webchat_survey: Field<Box<models::PatchActionSurvey>>,
    pub webchat_title_text: Field<String>,
}

#[model]
pub struct PatchActionSurvey {
    #[field(required)]
    pub questions: Field<Vec<models::PatchSurveyQuestion>>,
}

#[model]
pub struct PatchSurveyQuestion {
    pub choices: Field<Vec<String>>,
    pub customer_property: Field<Open<enums::PatchSurveyQuestionCustomerProperty>>,
    pub is_mandatory: Field<bool>,
    #[field(required)]
    pub label: Field<String>,
    pub r#type: Field<Open<enums::PatchSurveyQuestionType>>,
}

#[model]
pub struct PatchWebMessagingOfferFields {
    pub architect_flow: Field<Box<models::AddressableEntityRef>>,
    pub offer_text: Field<String>,
}

#[model]
pub struct RequestMapping {
    pub name: Field<String>,
    pub attribute_type: Field<Open<enums::RequestMappingAttributeType>>,
    pub mapping_type: Field<Open<enums::RequestMappingMappingType>>,
    pub value: Field<String>,
}

#[model]
pub struct SegmentEstimateCount {
    pub count: Field<i64>,
    pub segment_id: Field<String>,
}

#[model]
pub struct UrlCondition {
    #[field(required)]
    pub operator: Field<Open<enums::UrlConditionOperator>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct WebMessagingOfferFields {
    pub architect_flow: Field<Box<models::AddressableEntityRef>>,
    pub offer_text: Field<String>,
}
