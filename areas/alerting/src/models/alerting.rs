// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AlertListing {
    pub entities: Field<Vec<models::CommonAlert>>,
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
pub struct AlertNotification {
    pub locale: Field<String>,
    #[field(required, unique_items)]
    pub notification_types: Field<Vec<Open<enums::AlertNotificationNotificationTypes>>>,
    #[field(required)]
    pub recipient: Field<String>,
}

#[model]
pub struct AlertRequest {
    pub date_end: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    #[field(required)]
    pub r#type: Field<Open<enums::AlertRequestType>>,
    pub unread: Field<Box<models::UnreadFields>>,
    pub valid_request: Field<bool>,
}

#[model]
pub struct AlertRuleProperties {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(required, read_only)]
    pub r#type: Field<Open<enums::AlertRulePropertiesType>>,
}

#[model]
pub struct AlertSummary {
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub entities: Field<Vec<models::AlertSummaryEntity>>,
    #[field(required)]
    pub entities_are_team_members: Field<bool>,
    #[field(required)]
    pub metric_type: Field<Open<enums::AlertSummaryMetricType>>,
}

#[model]
pub struct AlertSummaryEntity {
    #[field(required)]
    pub alerting: Field<bool>,
    #[field(required)]
    pub entity_type: Field<Open<enums::AlertSummaryEntityEntityType>>,
    pub group: Field<Box<models::AddressableEntityRef>>,
    pub queue: Field<Box<models::AddressableEntityRef>>,
    pub team: Field<Box<models::AddressableEntityRef>>,
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct AlertingUnreadStatus {
    #[field(required)]
    pub unread: Field<bool>,
}

#[model]
pub struct CommonAlert {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub active: Field<bool>,
    pub alert_summary: Field<Box<models::AlertSummary>>,
    #[field(required)]
    pub conditions: Field<Box<models::CommonRuleConditions>>,
    pub conversation_id: Field<String>,
    pub date_end: Field<Timestamp>,
    #[field(required)]
    pub date_muted_until: Field<Timestamp>,
    #[field(required)]
    pub date_snoozed_until: Field<Timestamp>,
    #[field(required)]
    pub date_start: Field<Timestamp>,
    #[field(required)]
    pub muted: Field<bool>,
    #[field(required, unique_items)]
    pub notifications: Field<Vec<models::AlertNotification>>,
    #[field(required)]
    pub rule: Field<Box<models::AlertRuleProperties>>,
    #[field(format = "uri")]
    pub rule_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub snoozed: Field<bool>,
    #[field(required)]
    pub unread: Field<bool>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
    #[field(required)]
    pub wait_between_notification_ms: Field<i64>,
}

#[model]
pub struct CommonAlertBulkUpdateRequest {
    #[field(required, unique_items)]
    pub alert_ids: Field<Vec<String>>,
    pub mute_snooze: Field<Box<models::MuteSnoozeFields>>,
    #[field(required)]
    pub r#type: Field<Open<enums::CommonAlertBulkUpdateRequestType>>,
    pub unread: Field<Box<models::UnreadFields>>,
}

#[model]
pub struct CommonAllAlertUpdateRequest {
    #[field(required)]
    pub r#type: Field<Open<enums::CommonAllAlertUpdateRequestType>>,
    pub unread: Field<Box<models::UnreadFields>>,
}

#[model]
pub struct CommonRule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub conditions: Field<Box<models::CommonRuleConditions>>,
    pub date_created: Field<Timestamp>,
    pub date_last_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    pub in_alarm: Field<bool>,
    #[field(unique_items)]
    pub notifications: Field<Vec<models::AlertNotification>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub send_exiting_alarm_notifications: Field<bool>,
    #[field(required)]
    pub r#type: Field<Open<enums::CommonRuleType>>,
    pub user: Field<Box<models::UserReference>>,
    pub version: Field<i64>,
    pub wait_between_notification_ms: Field<i64>,
}

#[model]
pub struct CommonRuleBulkDeleteRequest {
    #[field(required)]
    pub rule_ids: Field<Vec<String>>,
}

#[model]
pub struct CommonRuleBulkUpdateNotificationsRequest {
    pub properties: Field<Box<models::ModifiableRuleProperties>>,
    #[field(required, unique_items)]
    pub rule_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub types_to_add: Field<Vec<Open<enums::CommonRuleBulkUpdateNotificationsRequestTypesToAdd>>>,
    #[field(unique_items)]
    pub types_to_remove: Field<Vec<Open<enums::CommonRuleBulkUpdateNotificationsRequestTypesToRemove>>>,
}

#[model]
pub struct CommonRuleConditions {
    pub id: Field<String>,
    pub clauses: Field<Vec<models::CommonRuleConditions>>,
    #[field(required)]
    pub predicates: Field<Vec<models::CommonRulePredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::CommonRuleConditionsType>>,
}

#[model]
pub struct CommonRuleContainer {
    pub entities: Field<Vec<models::CommonRule>>,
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
pub struct CommonRulePredicate {
    #[field(required)]
    pub comparison_operator: Field<Open<enums::CommonRulePredicateComparisonOperator>>,
    #[field(required)]
    pub entity: Field<Box<models::CommonRulePredicateEntity>>,
    pub media_type: Field<Open<enums::CommonRulePredicateMediaType>>,
    #[field(required)]
    pub metric: Field<Open<enums::CommonRulePredicateMetric>>,
    #[field(required)]
    pub metric_type: Field<Open<enums::CommonRulePredicateMetricType>>,
    #[field(required)]
    pub metric_value_type: Field<Open<enums::CommonRulePredicateMetricValueType>>,
    pub status: Field<String>,
    pub topic: Field<String>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct CommonRulePredicateEntity {
    #[field(required)]
    pub entity_type: Field<Open<enums::CommonRulePredicateEntityEntityType>>,
    pub group: Field<Box<models::AddressableEntityRef>>,
    pub queue: Field<Box<models::AddressableEntityRef>>,
    pub team: Field<Box<models::AddressableEntityRef>>,
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct GetAlertQuery {
    pub alert_status: Field<Open<enums::GetAlertQueryAlertStatus>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(required)]
    pub query_type: Field<Open<enums::GetAlertQueryQueryType>>,
    #[field(required)]
    pub rule_type: Field<Open<enums::GetAlertQueryRuleType>>,
    pub sort_by: Field<Open<enums::GetAlertQuerySortBy>>,
    pub sort_order: Field<Open<enums::GetAlertQuerySortOrder>>,
    pub viewed_status: Field<Open<enums::GetAlertQueryViewedStatus>>,
}

#[model]
pub struct GetRulesQuery {
    pub enabled_type: Field<Open<enums::GetRulesQueryEnabledType>>,
    pub name_search_type: Field<Open<enums::GetRulesQueryNameSearchType>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(required)]
    pub query_type: Field<Open<enums::GetRulesQueryQueryType>>,
    pub rule_name: Field<String>,
    #[field(required)]
    pub rule_type: Field<Open<enums::GetRulesQueryRuleType>>,
    pub sort_by: Field<Open<enums::GetRulesQuerySortBy>>,
    pub sort_order: Field<Open<enums::GetRulesQuerySortOrder>>,
}

#[model]
pub struct ModifiableRuleProperties {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub conditions: Field<Box<models::CommonRuleConditions>>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    #[field(unique_items)]
    pub notifications: Field<Vec<models::AlertNotification>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub send_exiting_alarm_notifications: Field<bool>,
    pub wait_between_notification_ms: Field<i64>,
}

#[model]
pub struct MuteSnoozeFields {
    #[field(required)]
    pub date_end: Field<Timestamp>,
    #[field(required)]
    pub date_start: Field<Timestamp>,
}

#[model]
pub struct UnreadFields {
    #[field(required)]
    pub state: Field<bool>,
}
