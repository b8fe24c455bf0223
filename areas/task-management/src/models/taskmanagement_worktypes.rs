// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct WorkitemDateBasedCondition {
    #[field(required)]
    pub attribute: Field<Open<enums::WorkitemDateBasedConditionAttribute>>,
    #[field(required)]
    pub relative_minutes_to_invocation: Field<i64>,
}

#[model]
pub struct WorkitemDateBasedConditionUpdate {
    pub attribute: Field<Open<enums::WorkitemDateBasedConditionUpdateAttribute>>,
    pub relative_minutes_to_invocation: Field<i64>,
}

#[model]
pub struct WorkitemDateBasedRule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub action: Field<Box<models::WorkitemRuleAction>>,
    pub condition: Field<Box<models::WorkitemDateBasedCondition>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::WorkitemDateBasedRuleType>>,
    pub worktype: Field<Box<models::WorktypeReference>>,
}

#[model]
pub struct WorkitemDateBasedRuleCreate {
    #[field(required, min_length = 3, max_length = 256)]
    pub name: Field<String>,
    #[field(required)]
    pub condition: Field<Box<models::WorkitemDateBasedCondition>>,
}

#[model]
pub struct WorkitemDateBasedRuleListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkitemDateBasedRule>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemDateBasedRuleUpdate {
    #[field(min_length = 3, max_length = 256)]
    pub name: Field<String>,
    pub condition: Field<Box<models::WorkitemDateBasedConditionUpdate>>,
}

#[model]
pub struct WorkitemFlowReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemOnAttributeChangeCondition {
    #[field(required)]
    pub attribute: Field<Open<enums::WorkitemOnAttributeChangeConditionAttribute>>,
    #[field(required)]
    pub new_value: Field<String>,
    pub old_value: Field<String>,
}

#[model]
pub struct WorkitemOnAttributeChangeConditionUpdate {
    #[field(required)]
    pub attribute: Field<Open<enums::WorkitemOnAttributeChangeConditionUpdateAttribute>>,
    #[field(required)]
    pub new_value: Field<String>,
    pub old_value: Field<String>,
}

#[model]
pub struct WorkitemOnAttributeChangeRule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub action: Field<Box<models::WorkitemRuleAction>>,
    pub condition: Field<Box<models::WorkitemOnAttributeChangeCondition>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::WorkitemOnAttributeChangeRuleType>>,
    pub worktype: Field<Box<models::WorktypeReference>>,
}

#[model]
pub struct WorkitemOnAttributeChangeRuleCreate {
    #[field(required, min_length = 3, max_length = 256)]
    pub name: Field<String>,
    #[field(required)]
    pub condition: Field<Box<models::WorkitemOnAttributeChangeCondition>>,
}

#[model]
pub struct WorkitemOnAttributeChangeRuleListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkitemOnAttributeChangeRule>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemOnAttributeChangeRuleUpdate {
    #[field(min_length = 3, max_length = 256)]
    pub name: Field<String>,
    pub condition: Field<Box<models::WorkitemOnAttributeChangeConditionUpdate>>,
}

#[model]
pub struct WorkitemOnCreateRule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub action: Field<Box<models::WorkitemRuleAction>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::WorkitemOnCreateRuleType>>,
    pub worktype: Field<Box<models::WorktypeReference>>,
}

#[model]
pub struct WorkitemOnCreateRuleCreate {
    #[field(required, min_length = 3, max_length = 256)]
    pub name: Field<String>,
}

#[model]
pub struct WorkitemOnCreateRuleListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkitemOnCreateRule>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemOnCreateRuleUpdate {
    #[field(min_length = 3, max_length = 256)]
    pub name: Field<String>,
}

#[model]
pub struct WorkitemRuleAction {
    pub r#type: Field<Open<enums::WorkitemRuleActionType>>,
}

#[model]
pub struct WorkitemRuleSettings {
    pub flow_rules_enabled: Field<bool>,
}

#[model]
pub struct WorkitemStatus {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub auto_terminate_workitem: Field<bool>,
    pub category: Field<Open<enums::WorkitemStatusCategory2>>,
    pub default_destination_status: Field<Box<models::WorkitemStatusReference>>,
    pub description: Field<String>,
    pub destination_statuses: Field<Vec<models::WorkitemStatusReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status_transition_delay_seconds: Field<i64>,
    #[field(format = "local-time")]
    pub status_transition_time: Field<String>,
    pub worktype: Field<Box<models::WorktypeReference>>,
}

#[model]
pub struct WorkitemStatusCreate {
    #[field(required)]
    pub name: Field<String>,
    pub auto_terminate_workitem: Field<bool>,
    #[field(required)]
    pub category: Field<Open<enums::WorkitemStatusCreateCategory>>,
    pub default_destination_status_id: Field<String>,
    pub description: Field<String>,
    pub destination_status_ids: Field<Vec<String>>,
    pub status_transition_delay_seconds: Field<i64>,
    #[field(format = "local-time")]
    pub status_transition_time: Field<String>,
}

#[model]
pub struct WorkitemStatusListing {
    pub entities: Field<Vec<models::WorkitemStatus>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct WorkitemStatusUpdate {
    pub name: Field<String>,
    pub auto_terminate_workitem: Field<bool>,
    pub default_destination_status_id: Field<String>,
    pub description: Field<String>,
    pub destination_status_ids: Field<Vec<String>>,
    pub status_transition_delay_seconds: Field<i64>,
    #[field(format = "local-time")]
    pub status_transition_time: Field<String>,
}

#[model]
pub struct WorkitemsAttributeChangeWorkitemRuleSettings {
    pub new_value: Field<Box<models::WorkitemRuleSettings>>,
    pub old_value: Field<Box<models::WorkitemRuleSettings>>,
}

#[model]
pub struct WorkitemsChangeWorktypeDelta {
    pub delta: Field<Box<models::WorktypeDelta>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub version: Field<i64>,
}

#[model]
pub struct Worktype {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub assignment_enabled: Field<bool>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub default_due_duration_seconds: Field<i64>,
    pub default_duration_seconds: Field<i64>,
    pub default_expiration_seconds: Field<i64>,
    pub default_language: Field<Box<models::LanguageReference>>,
    pub default_priority: Field<i64>,
    pub default_queue: Field<Box<models::WorkitemQueueReference>>,
    pub default_script: Field<Box<models::WorkitemScriptReference>>,
    pub default_skills: Field<Vec<models::RoutingSkillReference>>,
    pub default_status: Field<Box<models::WorkitemStatusReference>>,
    pub default_ttl_seconds: Field<i64>,
    pub default_workbin: Field<Box<models::WorkbinReference>>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub flow: Field<Box<models::WorkitemFlowReference>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub rule_settings: Field<Box<models::WorkitemRuleSettings>>,
    pub schema: Field<Box<models::WorkitemSchema>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_level_target: Field<i64>,
    pub statuses: Field<Vec<models::WorkitemStatus>>,
    pub unassigned_division_contacts_enabled: Field<bool>,
}

#[model]
pub struct WorktypeChangeListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkitemsChangeWorktypeDelta>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorktypeCreate {
    #[field(required)]
    pub name: Field<String>,
    pub assignment_enabled: Field<bool>,
    #[field(minimum = 0, maximum = 31536000)]
    pub default_due_duration_seconds: Field<i64>,
    #[field(minimum = 0, maximum = 31536000)]
    pub default_duration_seconds: Field<i64>,
    #[field(minimum = 0, maximum = 31536000)]
    pub default_expiration_seconds: Field<i64>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub default_language_id: Field<String>,
    #[field(minimum = -25000000, maximum = 25000000)]
    pub default_priority: Field<i64>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub default_queue_id: Field<String>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub default_script_id: Field<String>,
    pub default_skill_ids: Field<Vec<String>>,
    #[field(minimum = 86400, maximum = 31536000)]
    pub default_ttl_seconds: Field<i64>,
    #[field(required)]
    pub default_workbin_id: Field<String>,
    #[field(min_length = 0, max_length = 512)]
    pub description: Field<String>,
    pub disable_default_status_creation: Field<bool>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub division_id: Field<String>,
    pub rule_settings: Field<Box<models::WorkitemRuleSettings>>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub schema_id: Field<String>,
    pub schema_version: Field<i64>,
    #[field(minimum = 1, maximum = 100)]
    pub service_level_target: Field<i64>,
    pub unassigned_division_contacts_enabled: Field<bool>,
}

#[model]
pub struct WorktypeDelta {
    pub name: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub assignment_enabled: Field<Box<models::WorkitemsAttributeChangeBoolean>>,
    pub date_modified: Field<Box<models::WorkitemsAttributeChangeInstant>>,
    pub default_due_duration_seconds: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub default_duration_seconds: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub default_expiration_seconds: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub default_language_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub default_priority: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub default_queue_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub default_script_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub default_skill_ids: Field<Box<models::WorkitemsAttributeChangeList>>,
    pub default_status_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub default_ttl_seconds: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub default_workbin_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub description: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub flow_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub modified_by: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub rule_settings: Field<Box<models::WorkitemsAttributeChangeWorkitemRuleSettings>>,
    pub schema_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub schema_version: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub service_level_target: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub statuses: Field<Box<models::WorkitemsAttributeChangeList>>,
    pub unassigned_division_contacts_enabled: Field<Box<models::WorkitemsAttributeChangeBoolean>>,
}

#[model]
pub struct WorktypeQueryEntityListing {
    pub after: Field<String>,
    pub count: Field<i64>,
    pub entities: Field<Vec<models::Worktype>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorktypeQueryRequest {
    pub after: Field<String>,
    pub attributes: Field<Vec<String>>,
    pub expands: Field<Open<enums::WorktypeQueryRequestExpands>>,
    #[field(required)]
    pub filters: Field<Vec<models::WorkitemFilter>>,
    pub page_size: Field<i64>,
    pub select: Field<Open<enums::WorktypeQueryRequestSelect>>,
    pub sort: Field<Box<models::WorktypeQuerySort>>,
}

#[model]
pub struct WorktypeQuerySort {
    pub name: Field<Open<enums::WorktypeQuerySortName>>,
    pub ascending: Field<bool>,
}

#[model]
pub struct WorktypeUpdate {
    #[field(min_length = 3, max_length = 256)]
    pub name: Field<String>,
    pub assignment_enabled: Field<bool>,
    #[field(minimum = 0, maximum = 31536000)]
    pub default_due_duration_seconds: Field<i64>,
    #[field(minimum = 0, maximum = 31536000)]
    pub default_duration_seconds: Field<i64>,
    #[field(minimum = 0, maximum = 31536000)]
    pub default_expiration_seconds: Field<i64>,
    pub default_language_id: Field<String>,
    #[field(minimum = -25000000, maximum = 25000000)]
    pub default_priority: Field<i64>,
    pub default_queue_id: Field<String>,
    pub default_script_id: Field<String>,
    pub default_skill_ids: Field<Vec<String>>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub default_status_id: Field<String>,
    #[field(minimum = 86400, maximum = 31536000)]
    pub default_ttl_seconds: Field<i64>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub default_workbin_id: Field<String>,
    pub description: Field<String>,
    pub rule_settings: Field<Box<models::WorkitemRuleSettings>>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub schema_id: Field<String>,
    pub schema_version: Field<i64>,
    #[field(minimum = 1, maximum = 100)]
    pub service_level_target: Field<i64>,
    pub unassigned_division_contacts_enabled: Field<bool>,
}

#[model]
pub struct WorktypeVersion {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub assignment_enabled: Field<bool>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub default_due_duration_seconds: Field<i64>,
    pub default_duration_seconds: Field<i64>,
    pub default_expiration_seconds: Field<i64>,
    pub default_language: Field<Box<models::LanguageReference>>,
    pub default_priority: Field<i64>,
    pub default_queue: Field<Box<models::WorkitemQueueReference>>,
    pub default_script: Field<Box<models::WorkitemScriptReference>>,
    pub default_skills: Field<Vec<models::RoutingSkillReference>>,
    pub default_status: Field<Box<models::WorkitemStatusReference>>,
    pub default_ttl_seconds: Field<i64>,
    pub default_workbin: Field<Box<models::WorkbinReference>>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub flow: Field<Box<models::WorkitemFlowReference>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub rule_settings: Field<Box<models::WorkitemRuleSettings>>,
    pub schema: Field<Box<models::WorkitemSchema>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_level_target: Field<i64>,
    pub statuses: Field<Vec<models::WorkitemStatus>>,
    pub unassigned_division_contacts_enabled: Field<bool>,
    pub version: Field<i64>,
}

#[model]
pub struct WorktypeVersionListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorktypeVersion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}
