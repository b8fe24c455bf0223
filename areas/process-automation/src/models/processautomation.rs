// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateScheduledTriggerRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub schedule: Field<Box<models::TriggerSchedule>>,
    #[field(required)]
    pub target: Field<Box<models::TriggerTarget>>,
}

#[model]
pub struct CreateTriggerRequest {
    #[field(required)]
    pub name: Field<String>,
    pub delay_by_seconds: Field<i64>,
    pub description: Field<String>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(name = "eventTTLSeconds")]
    pub event_ttl_seconds: Field<i64>,
    pub match_criteria: Field<Vec<models::MatchCriteria>>,
    #[field(required)]
    pub target: Field<Box<models::TriggerTarget>>,
    #[field(required)]
    pub topic_name: Field<String>,
}

#[model]
pub struct MatchCriteria {
    pub json_path: Field<String>,
    pub operator: Field<Open<enums::MatchCriteriaOperator>>,
    pub value: Field<Json>,
    pub values: Field<Vec<Json>>,
}

#[model]
pub struct MatchCriteriaTestResult {
    pub generated_json_path_condition: Field<String>,
    pub json_path: Field<String>,
    pub json_path_extraction: Field<Vec<models::MatchTestResult>>,
    pub r#match: Field<bool>,
    pub operator: Field<Open<enums::MatchCriteriaTestResultOperator>>,
    pub value: Field<Json>,
    pub values: Field<Vec<Json>>,
}

#[model]
pub struct MatchTestResult {
    pub path: Field<String>,
    pub value: Field<Json>,
}

#[model]
pub struct ScheduledTrigger {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    pub schedule: Field<Box<models::TriggerSchedule>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub target: Field<Box<models::TriggerTarget>>,
    pub version: Field<i64>,
}

#[model]
pub struct ScheduledTriggerEntityListing {
    pub entities: Field<Vec<models::ScheduledTrigger>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct TestMatchesEventOperation {
    pub name: Field<String>,
    pub matched_triggers: Field<Vec<models::TestModeTrigger>>,
    pub step: Field<i64>,
    pub unmatched_triggers: Field<Vec<models::TestModeTrigger>>,
}

#[model]
pub struct TestMatchesOperation {
    pub name: Field<String>,
    pub details: Field<Vec<models::MatchCriteriaTestResult>>,
    pub matches: Field<bool>,
    pub step: Field<i64>,
}

#[model]
pub struct TestModeEventResults {
    pub schema_validation: Field<Box<models::TestSchemaOperation>>,
    pub trigger_match_validation: Field<Box<models::TestMatchesEventOperation>>,
}

#[model]
pub struct TestModeResults {
    pub json_path_validation: Field<Box<models::TestMatchesOperation>>,
    pub schema_validation: Field<Box<models::TestSchemaOperation>>,
    pub target_validation: Field<Box<models::TestTargetOperation>>,
    pub trigger_matches: Field<bool>,
}

#[model]
pub struct TestModeTrigger {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub enabled: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TestSchemaOperation {
    pub name: Field<String>,
    pub details: Field<Vec<String>>,
    pub matches: Field<bool>,
    pub step: Field<i64>,
}

#[model]
pub struct TestTargetOperation {
    pub name: Field<String>,
    pub details: Field<Vec<String>>,
    pub matches: Field<bool>,
    pub step: Field<i64>,
}

#[model]
pub struct TopicCursorEntityListing {
    pub entities: Field<Vec<String>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct Trigger {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub delay_by_seconds: Field<i64>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    #[field(name = "eventTTLSeconds")]
    pub event_ttl_seconds: Field<i64>,
    pub match_criteria: Field<Vec<models::MatchCriteria>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub target: Field<Box<models::TriggerTarget>>,
    pub topic_name: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct TriggerEntityListing {
    pub entities: Field<Vec<models::Trigger>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct TriggerSchedule {
    pub days_of_month: Field<String>,
    pub days_of_week: Field<String>,
    pub hours: Field<String>,
    pub minutes: Field<String>,
    pub months: Field<String>,
    pub timezone: Field<String>,
}

#[model]
pub struct TriggerTarget {
    pub id: Field<String>,
    pub r#type: Field<Open<enums::TriggerTargetType>>,
    pub workflow_target_settings: Field<Box<models::WorkflowTargetSettings>>,
}

#[model]
pub struct UpdateScheduledTriggerRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub schedule: Field<Box<models::TriggerSchedule>>,
    #[field(required)]
    pub target: Field<Box<models::TriggerTarget>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct UpdateTriggerRequest {
    #[field(required)]
    pub name: Field<String>,
    pub delay_by_seconds: Field<i64>,
    pub description: Field<String>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(name = "eventTTLSeconds")]
    pub event_ttl_seconds: Field<i64>,
    pub match_criteria: Field<Vec<models::MatchCriteria>>,
    #[field(required)]
    pub target: Field<Box<models::TriggerTarget>>,
    #[field(required)]
    pub topic_name: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct WorkflowTargetSettings {
    pub data_format: Field<Open<enums::WorkflowTargetSettingsDataFormat>>,
}
