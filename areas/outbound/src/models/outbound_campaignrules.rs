// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CampaignRule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub campaign_rule_actions: Field<Vec<models::CampaignRuleAction>>,
    #[field(required)]
    pub campaign_rule_conditions: Field<Vec<models::CampaignRuleCondition>>,
    #[field(required)]
    pub campaign_rule_entities: Field<Box<models::CampaignRuleEntities>>,
    pub campaign_rule_processing: Field<Open<enums::CampaignRuleCampaignRuleProcessing>>,
    pub condition_groups: Field<Vec<models::CampaignRuleConditionGroup>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub enabled: Field<bool>,
    pub execution_settings: Field<Box<models::CampaignRuleExecutionSettings>>,
    pub match_any_conditions: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_zone_id: Field<String>,
    pub version: Field<i64>,
    #[field(read_only)]
    pub warnings: Field<Vec<models::CampaignRuleWarning>>,
}

#[model]
pub struct CampaignRuleAction {
    pub id: Field<String>,
    #[field(required)]
    pub action_type: Field<Open<enums::CampaignRuleActionActionType>>,
    #[field(required)]
    pub campaign_rule_action_entities: Field<Box<models::CampaignRuleActionEntities>>,
    pub parameters: Field<Box<models::CampaignRuleParameters>>,
}

#[model]
pub struct CampaignRuleActionEntities {
    pub campaigns: Field<Vec<models::DomainEntityRef>>,
    pub email_campaigns: Field<Vec<models::DomainEntityRef>>,
    pub sequences: Field<Vec<models::DomainEntityRef>>,
    pub sms_campaigns: Field<Vec<models::DomainEntityRef>>,
    pub use_triggering_entity: Field<bool>,
}

#[model]
pub struct CampaignRuleCampaignRunTimeSettings {
    pub include_waiting_time: Field<bool>,
}

#[model]
pub struct CampaignRuleCampaignWaitTimeSettings {
    #[field(required)]
    pub wait_type: Field<Open<enums::CampaignRuleCampaignWaitTimeSettingsWaitType>>,
}

#[model]
pub struct CampaignRuleCondition {
    pub id: Field<String>,
    pub campaign_run_time_settings: Field<Box<models::CampaignRuleCampaignRunTimeSettings>>,
    pub campaign_wait_time_settings: Field<Box<models::CampaignRuleCampaignWaitTimeSettings>>,
    #[field(required)]
    pub condition_type: Field<Open<enums::CampaignRuleConditionConditionType>>,
    pub date_time_parameters: Field<Box<models::CampaignRuleDateTimeConditionParameters>>,
    #[field(required)]
    pub parameters: Field<Box<models::CampaignRuleParameters>>,
}

#[model]
pub struct CampaignRuleConditionGroup {
    #[field(required)]
    pub conditions: Field<Vec<models::CampaignRuleCondition>>,
    #[field(required)]
    pub match_any_conditions: Field<bool>,
}

#[model]
pub struct CampaignRuleDateTimeConditionParameters {
    pub day_of_month: Field<Box<models::CampaignRuleDayOfMonthParameters>>,
    pub day_of_week: Field<Box<models::CampaignRuleDayOfWeekParameters>>,
    pub inverted: Field<bool>,
    pub specific_date: Field<Box<models::CampaignRuleSpecificDateParameters>>,
    pub time_of_day: Field<Box<models::CampaignRuleTimeOfDayParameters>>,
    pub week_day_of_month: Field<Box<models::CampaignRuleWeekDayOfMonthParameters>>,
}

#[model]
pub struct CampaignRuleDayOfMonthInterval {
    pub max: Field<String>,
    pub min: Field<String>,
}

#[model]
pub struct CampaignRuleDayOfMonthParameters {
    pub in_set: Field<Vec<String>>,
    pub interval: Field<Box<models::CampaignRuleDayOfMonthInterval>>,
    pub threshold_value: Field<String>,
}

#[model]
pub struct CampaignRuleDayOfWeekInterval {
    pub max: Field<i64>,
    pub min: Field<i64>,
}

#[model]
pub struct CampaignRuleDayOfWeekParameters {
    pub in_set: Field<Vec<i64>>,
    pub interval: Field<Box<models::CampaignRuleDayOfWeekInterval>>,
}

#[model]
pub struct CampaignRuleEntities {
    pub campaigns: Field<Vec<models::DomainEntityRef>>,
    pub email_campaigns: Field<Vec<models::DomainEntityRef>>,
    pub sequences: Field<Vec<models::DomainEntityRef>>,
    pub sms_campaigns: Field<Vec<models::DomainEntityRef>>,
}

#[model]
pub struct CampaignRuleEntityListing {
    pub entities: Field<Vec<models::CampaignRule>>,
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
pub struct CampaignRuleExecutionSettings {
    #[field(required)]
    pub frequency: Field<Open<enums::CampaignRuleExecutionSettingsFrequency>>,
    pub time_zone_id: Field<String>,
}

#[model]
pub struct CampaignRuleParameters {
    pub abandon_rate: Field<Decimal>,
    pub dialing_mode: Field<Open<enums::CampaignRuleParametersDialingMode>>,
    pub email_content_template: Field<Box<models::DomainEntityRef>>,
    pub email_messages_per_minute: Field<i64>,
    #[field(format = "duration")]
    pub for_duration: Field<String>,
    pub max_calls_per_agent: Field<Decimal>,
    pub messages_per_minute: Field<i64>,
    pub operator: Field<Open<enums::CampaignRuleParametersOperator>>,
    pub outbound_line_count: Field<i64>,
    pub priority: Field<Open<enums::CampaignRuleParametersPriority>>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    pub relative_weight: Field<i64>,
    pub sms_content_template: Field<Box<models::DomainEntityRef>>,
    pub sms_messages_per_minute: Field<i64>,
    pub value: Field<String>,
}

#[model]
pub struct CampaignRuleSpecificDateInterval {
    pub max: Field<String>,
    pub min: Field<String>,
}

#[model]
pub struct CampaignRuleSpecificDateParameters {
    pub include_year: Field<bool>,
    pub interval: Field<Box<models::CampaignRuleSpecificDateInterval>>,
    pub threshold_value: Field<String>,
}

#[model]
pub struct CampaignRuleTimeOfDayInterval {
    #[field(format = "local-time")]
    pub max: Field<String>,
    #[field(format = "local-time")]
    pub min: Field<String>,
}

#[model]
pub struct CampaignRuleTimeOfDayParameters {
    pub interval: Field<Box<models::CampaignRuleTimeOfDayInterval>>,
    #[field(format = "local-time")]
    pub threshold_value: Field<String>,
}

#[model]
pub struct CampaignRuleWarning {
    #[field(required)]
    pub code: Field<Open<enums::CampaignRuleWarningCode>>,
    #[field(required)]
    pub message: Field<String>,
    pub params: Field<Box<models::CampaignRuleWarningParameters>>,
}

#[model]
pub struct CampaignRuleWarningParameters {
    pub action_id: Field<String>,
    pub action_type: Field<Open<enums::CampaignRuleWarningParametersActionType>>,
    pub condition_id: Field<String>,
    pub condition_type: Field<Open<enums::CampaignRuleWarningParametersConditionType>>,
}

#[model]
pub struct CampaignRuleWeekDayOfMonth {
    #[field(required)]
    pub day_of_week: Field<i64>,
    pub month: Field<i64>,
    pub occurrence: Field<i64>,
}

#[model]
pub struct CampaignRuleWeekDayOfMonthInterval {
    #[field(required)]
    pub max: Field<Box<models::CampaignRuleWeekDayOfMonth>>,
    #[field(required)]
    pub min: Field<Box<models::CampaignRuleWeekDayOfMonth>>,
}

#[model]
pub struct CampaignRuleWeekDayOfMonthParameters {
    pub interval: Field<Box<models::CampaignRuleWeekDayOfMonthInterval>>,
    pub threshold_value: Field<Box<models::CampaignRuleWeekDayOfMonth>>,
}

#[model]
pub struct Duration {
    pub nano: Field<i64>,
    pub negative: Field<bool>,
    pub seconds: Field<i64>,
    pub units: Field<Vec<models::TemporalUnit>>,
    pub zero: Field<bool>,
}

#[model]
pub struct TemporalUnit {
    pub date_based: Field<bool>,
    #[field(format = "duration")]
    pub duration: Field<String>,
    pub duration_estimated: Field<bool>,
    pub time_based: Field<bool>,
}
