// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CallRecord {
    #[field(read_only)]
    pub last_attempt: Field<Timestamp>,
    #[field(read_only)]
    pub last_result: Field<String>,
}

#[model]
pub struct ColumnStatus {
    pub contactable: Field<bool>,
}

#[model]
pub struct ConfigurationOverrides {
    pub priority: Field<bool>,
}

#[model]
pub struct ContactColumnTimeZone {
    #[field(read_only)]
    pub column_type: Field<Open<enums::ContactColumnTimeZoneColumnType>>,
    pub time_zone: Field<String>,
}

#[model]
pub struct ContactListFilter {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub clauses: Field<Vec<models::ContactListFilterClause>>,
    pub contact_list: Field<Box<models::DomainEntityRef>>,
    pub contact_list_template: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub filter_type: Field<Open<enums::ContactListFilterFilterType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source_type: Field<Open<enums::ContactListFilterSourceType>>,
    pub version: Field<i64>,
}

#[model]
pub struct ContactListFilterBulkRetrieveBody {
    #[field(required)]
    pub ids: Field<Vec<String>>,
}

#[model]
pub struct ContactListFilterClause {
    pub filter_type: Field<Open<enums::ContactListFilterClauseFilterType>>,
    pub predicates: Field<Vec<models::ContactListFilterPredicate>>,
}

#[model]
pub struct ContactListFilterEntityListing {
    pub entities: Field<Vec<models::ContactListFilter>>,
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
pub struct ContactListFilterPredicate {
    pub column: Field<String>,
    pub column_type: Field<Open<enums::ContactListFilterPredicateColumnType>>,
    pub inverted: Field<bool>,
    pub operator: Field<Open<enums::ContactListFilterPredicateOperator>>,
    pub range: Field<Box<models::ContactListFilterRange>>,
    pub value: Field<String>,
}

#[model]
pub struct ContactListFilterRange {
    #[field(unique_items)]
    pub in_set: Field<Vec<String>>,
    pub max: Field<String>,
    pub max_inclusive: Field<bool>,
    pub min: Field<String>,
    pub min_inclusive: Field<bool>,
}

#[model]
pub struct ContactableStatus {
    pub column_status: Field<Map<models::ColumnStatus>>,
    pub contactable: Field<bool>,
}

#[model]
pub struct DialerContact {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub call_records: Field<Map<models::CallRecord>>,
    pub callable: Field<bool>,
    #[field(read_only)]
    pub configuration_overrides: Field<Box<models::ConfigurationOverrides>>,
    #[field(read_only)]
    pub contact_column_time_zones: Field<Map<models::ContactColumnTimeZone>>,
    #[field(required)]
    pub contact_list_id: Field<String>,
    pub contactable_status: Field<Map<models::ContactableStatus>>,
    #[field(required)]
    pub data: Field<Map<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub latest_email_evaluations: Field<Map<models::MessageEvaluation>>,
    #[field(read_only)]
    pub latest_sms_evaluations: Field<Map<models::MessageEvaluation>>,
    pub latest_whats_app_evaluations: Field<Map<models::MessageEvaluation>>,
    pub phone_number_status: Field<Map<models::PhoneNumberStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FilterPreviewResponse {
    pub filtered_contacts: Field<i64>,
    pub preview: Field<Vec<models::DialerContact>>,
    pub total_contacts: Field<i64>,
}

#[model]
pub struct MessageEvaluation {
    pub contact_address: Field<String>,
    pub contact_column: Field<String>,
    pub message_type: Field<Open<enums::MessageEvaluationMessageType>>,
    pub timestamp: Field<Timestamp>,
    pub wrapup_code_id: Field<String>,
}

#[model]
pub struct PhoneNumberStatus {
    pub callable: Field<bool>,
}
