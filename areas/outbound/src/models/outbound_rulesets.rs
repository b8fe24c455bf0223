// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Condition {
    pub agent_wrapup_field: Field<String>,
    pub attribute_name: Field<String>,
    pub call_analysis_result_field: Field<String>,
    pub codes: Field<Vec<String>>,
    pub contact_column_to_data_action_field_mappings: Field<Vec<models::ContactColumnToDataActionFieldMapping>>,
    pub contact_id_field: Field<String>,
    pub data_action: Field<Box<models::DomainEntityRef>>,
    pub data_not_found_resolution: Field<bool>,
    pub inverted: Field<bool>,
    pub match_any_conditions: Field<bool>,
    pub operator: Field<Open<enums::ConditionOperator>>,
    pub predicates: Field<Vec<models::DataActionConditionPredicate>>,
    pub property: Field<String>,
    pub property_type: Field<Open<enums::ConditionPropertyType>>,
    pub sub_conditions: Field<Vec<models::TimeAndDateSubCondition>>,
    pub time_zone_id: Field<String>,
    pub r#type: Field<Open<enums::ConditionType>>,
    pub value: Field<String>,
    pub value_type: Field<Open<enums::ConditionValueType>>,
}

#[model]
pub struct ContactColumnToDataActionFieldMapping {
    #[field(required)]
    pub contact_column_name: Field<String>,
    #[field(required)]
    pub data_action_field: Field<String>,
}

#[model]
pub struct DataActionConditionPredicate {
    #[field(required)]
    pub comparison_value: Field<String>,
    #[field(required)]
    pub inverted: Field<bool>,
    #[field(required)]
    pub output_field: Field<String>,
    #[field(required)]
    pub output_field_missing_resolution: Field<bool>,
    #[field(required)]
    pub output_operator: Field<Open<enums::DataActionConditionPredicateOutputOperator>>,
}

#[model]
pub struct DialerAction {
    #[field(required)]
    pub action_type_name: Field<Open<enums::DialerActionActionTypeName>>,
    pub agent_wrapup_field: Field<String>,
    pub call_analysis_result_field: Field<String>,
    pub contact_column_to_data_action_field_mappings: Field<Vec<models::ContactColumnToDataActionFieldMapping>>,
    pub contact_id_field: Field<String>,
    pub data_action: Field<Box<models::DomainEntityRef>>,
    pub properties: Field<Map<String>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DialerActionType>>,
    pub update_option: Field<Open<enums::DialerActionUpdateOption>>,
}

#[model]
pub struct DialerRule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub actions: Field<Vec<models::DialerAction>>,
    #[field(required)]
    pub category: Field<Open<enums::DialerRuleCategory>>,
    #[field(required)]
    pub conditions: Field<Vec<models::Condition>>,
    pub order: Field<i64>,
}

#[model]
pub struct RuleSet {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub contact_list: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub queue: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub rules: Field<Vec<models::DialerRule>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct RuleSetEntityListing {
    pub entities: Field<Vec<models::RuleSet>>,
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
pub struct TimeAndDateSubCondition {
    pub include_year: Field<bool>,
    pub inverted: Field<bool>,
    pub operator: Field<Open<enums::TimeAndDateSubConditionOperator>>,
    pub range: Field<Box<models::TimeAndDateSubConditionRange>>,
    pub threshold_value: Field<String>,
    pub r#type: Field<Open<enums::TimeAndDateSubConditionType>>,
}

#[model]
pub struct TimeAndDateSubConditionRange {
    #[field(unique_items)]
    pub in_set: Field<Vec<String>>,
    pub max: Field<String>,
    pub min: Field<String>,
}
