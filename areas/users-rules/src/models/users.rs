// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct UsersRulesCreateRuleRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub criteria: Field<Vec<models::UsersRulesCriteria>>,
    pub description: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::UsersRulesCreateRuleRequestType>>,
}

#[model]
pub struct UsersRulesCriteria {
    pub id: Field<String>,
    #[field(required)]
    pub group: Field<Vec<models::UsersRulesGroupItem>>,
    #[field(required)]
    pub operator: Field<Open<enums::UsersRulesCriteriaOperator>>,
}

#[model]
pub struct UsersRulesDependent {
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    #[field(read_only)]
    pub last_run: Field<Box<models::UsersRulesLastRunMetadata>>,
    #[field(read_only)]
    pub recent_run_count: Field<i64>,
    #[field(read_only)]
    pub rule: Field<Box<models::UsersRulesDependentRule>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::UsersRulesDependentType>>,
    #[field(read_only)]
    pub type_id: Field<String>,
}

#[model]
pub struct UsersRulesDependentList {
    pub entities: Field<Vec<models::UsersRulesDependent>>,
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
pub struct UsersRulesDependentRule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UsersRulesGroupItem {
    pub id: Field<String>,
    #[field(required)]
    pub container: Field<Open<enums::UsersRulesGroupItemContainer>>,
    #[field(required)]
    pub operator: Field<Open<enums::UsersRulesGroupItemOperator>>,
    #[field(required)]
    pub values: Field<Vec<models::UsersRulesValue>>,
}

#[model]
pub struct UsersRulesLastRunMetadata {
    pub id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub created_date: Field<Timestamp>,
    pub result_count: Field<i64>,
}

#[model]
pub struct UsersRulesLockedCriteriaSettingsCriteria {
    #[field(required)]
    pub group: Field<Vec<models::UsersRulesLockedCriteriaSettingsGroup>>,
    #[field(required)]
    pub operator: Field<Open<enums::UsersRulesLockedCriteriaSettingsCriteriaOperator>>,
}

#[model]
pub struct UsersRulesLockedCriteriaSettingsGroup {
    #[field(required)]
    pub container: Field<Open<enums::UsersRulesLockedCriteriaSettingsGroupContainer>>,
    pub max_id_count: Field<i64>,
    #[field(required)]
    pub operators: Field<Vec<Open<enums::UsersRulesLockedCriteriaSettingsGroupOperators>>>,
}

#[model]
pub struct UsersRulesQueryResponse {
    pub entities: Field<Vec<models::UserReference>>,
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
pub struct UsersRulesQueryRuleRequest {
    #[field(required)]
    pub criteria: Field<Vec<models::UsersRulesCriteria>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UsersRulesQueryRuleRequestType>>,
    #[field(required)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct UsersRulesRule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    #[field(read_only)]
    pub criteria: Field<Vec<models::UsersRulesCriteria>>,
    #[field(read_only)]
    pub dependent_count: Field<i64>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub last_run: Field<Box<models::UsersRulesLastRunMetadata>>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    #[field(read_only)]
    pub recent_run_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::UsersRulesRuleType>>,
}

#[model]
pub struct UsersRulesRuleList {
    pub entities: Field<Vec<models::UsersRulesRule>>,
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
pub struct UsersRulesRuleSettings {
    #[field(read_only)]
    pub allowed_containers: Field<Vec<Open<enums::UsersRulesRuleSettingsAllowedContainers>>>,
    #[field(read_only)]
    pub locked_criteria: Field<Vec<models::UsersRulesLockedCriteriaSettingsCriteria>>,
}

#[model]
pub struct UsersRulesUpdateRuleRequest {
    pub name: Field<String>,
    pub criteria: Field<Vec<models::UsersRulesCriteria>>,
    pub description: Field<String>,
    pub locked_criteria: Field<Vec<models::UsersRulesCriteria>>,
}

#[model]
pub struct UsersRulesValue {
    pub context_id: Field<String>,
    #[field(required)]
    pub ids: Field<Vec<String>>,
}
