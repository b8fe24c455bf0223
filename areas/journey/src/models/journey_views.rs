// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActivateExternalEventRequest {
    #[field(required)]
    pub display_name: Field<String>,
    #[field(required)]
    pub rank: Field<i64>,
}

#[model]
pub struct ActivateExternalEventResponse {
    #[field(read_only)]
    pub activation_status: Field<Open<enums::ActivateExternalEventResponseActivationStatus>>,
    #[field(read_only)]
    pub display_name: Field<String>,
    #[field(read_only)]
    pub event_name: Field<String>,
    #[field(read_only)]
    pub rank: Field<i64>,
    #[field(read_only)]
    pub schema_id: Field<String>,
}

#[model]
pub struct DataRange {
    #[field(read_only)]
    pub date_max: Field<Timestamp>,
    #[field(read_only)]
    pub date_min: Field<Timestamp>,
}

#[model]
pub struct ExternalEventChange {
    #[field(read_only)]
    pub change_category: Field<Open<enums::ExternalEventChangeChangeCategory>>,
    #[field(read_only)]
    pub date_detected: Field<Timestamp>,
    #[field(read_only)]
    pub error_code: Field<String>,
    #[field(read_only)]
    pub error_description: Field<String>,
    #[field(read_only)]
    pub event_name: Field<String>,
    #[field(read_only)]
    pub schema_id: Field<String>,
    #[field(read_only)]
    pub system_status: Field<Open<enums::ExternalEventChangeSystemStatus>>,
}

#[model]
pub struct ExternalEventChangesResponse {
    #[field(read_only)]
    pub changes: Field<Vec<models::ExternalEventChange>>,
}

#[model]
pub struct ExternalEventSummary {
    #[field(read_only)]
    pub activation_status: Field<Open<enums::ExternalEventSummaryActivationStatus>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_first_activated: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub display_name: Field<String>,
    #[field(read_only)]
    pub event_name: Field<String>,
    #[field(read_only)]
    pub rank: Field<i64>,
    #[field(read_only)]
    pub schema_id: Field<String>,
    #[field(read_only)]
    pub system_status: Field<Open<enums::ExternalEventSummarySystemStatus>>,
}

#[model]
pub struct GetExternalEventsResponse {
    pub entities: Field<Vec<models::ExternalEventSummary>>,
}

#[model]
pub struct GroupByAttribute {
    #[field(read_only)]
    pub attribute: Field<String>,
    #[field(read_only)]
    pub value: Field<String>,
}

#[model]
pub struct JourneyEventDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub name: Field<String>,
    #[field(required, read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub display_name: Field<String>,
    #[field(required, read_only)]
    pub json_schema: Field<Box<models::JsonSchemaDocument>>,
    #[field(read_only)]
    pub rank: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, read_only)]
    pub source: Field<Open<enums::JourneyEventDefinitionSource>>,
}

#[model]
pub struct JourneyEventDefinitionListing {
    pub entities: Field<Vec<models::JourneyEventDefinition>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct JourneyView {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub charts: Field<Vec<models::JourneyViewChart>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::JourneyViewUser>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub duration: Field<String>,
    #[field(required)]
    pub elements: Field<Vec<models::JourneyViewElement>>,
    #[field(format = "interval")]
    pub interval: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::JourneyViewUser>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct JourneyViewChart {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub display_attributes: Field<Box<models::JourneyViewChartDisplayAttributes>>,
    pub group_by_attributes: Field<Vec<models::JourneyViewChartGroupByAttribute>>,
    pub group_by_max: Field<i64>,
    pub group_by_time: Field<Open<enums::JourneyViewChartGroupByTime>>,
    #[field(required)]
    pub metrics: Field<Vec<models::JourneyViewChartMetric>>,
    pub rank: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct JourneyViewChartDisplayAttributes {
    pub group_by_title: Field<String>,
    pub metrics_title: Field<String>,
    pub show_legend: Field<bool>,
    pub r#type: Field<Open<enums::JourneyViewChartDisplayAttributesType>>,
}

#[model]
pub struct JourneyViewChartGroupByAttribute {
    #[field(required)]
    pub attribute: Field<String>,
    #[field(required)]
    pub element_id: Field<String>,
}

#[model]
pub struct JourneyViewChartMetric {
    #[field(required)]
    pub id: Field<String>,
    pub aggregate: Field<Open<enums::JourneyViewChartMetricAggregate>>,
    pub display_label: Field<String>,
    #[field(required)]
    pub element_id: Field<String>,
}

#[model]
pub struct JourneyViewChartMetricResult {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub values: Field<Vec<models::JourneyViewChartMetricResultValue>>,
}

#[model]
pub struct JourneyViewChartMetricResultValue {
    #[field(read_only)]
    pub group_by_attributes: Field<Vec<models::GroupByAttribute>>,
    #[field(read_only)]
    pub value: Field<Decimal>,
}

#[model]
pub struct JourneyViewChartResult {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub metrics: Field<Vec<models::JourneyViewChartMetricResult>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct JourneyViewElement {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub attributes: Field<Box<models::JourneyViewElementAttributes>>,
    pub display_attributes: Field<Box<models::JourneyViewElementDisplayAttributes>>,
    pub filter: Field<Box<models::JourneyViewElementFilter>>,
    pub followed_by: Field<Vec<models::JourneyViewLink>>,
}

#[model]
pub struct JourneyViewElementAttributes {
    pub id: Field<String>,
    pub source: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::JourneyViewElementAttributesType>>,
}

#[model]
pub struct JourneyViewElementDisplayAttributes {
    #[field(required)]
    pub col: Field<i64>,
    #[field(required)]
    pub x: Field<i64>,
    #[field(required)]
    pub y: Field<i64>,
}

#[model]
pub struct JourneyViewElementFilter {
    pub number_predicates: Field<Vec<models::JourneyViewElementFilterNumberPredicate>>,
    pub predicates: Field<Vec<models::JourneyViewElementFilterPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::JourneyViewElementFilterType>>,
}

#[model]
pub struct JourneyViewElementFilterNumberPredicate {
    #[field(required)]
    pub dimension: Field<String>,
    pub no_value: Field<bool>,
    pub operator: Field<Open<enums::JourneyViewElementFilterNumberPredicateOperator>>,
    #[field(required)]
    pub range: Field<Box<models::JourneyViewElementFilterRange>>,
}

#[model]
pub struct JourneyViewElementFilterPredicate {
    #[field(required)]
    pub dimension: Field<String>,
    pub no_value: Field<bool>,
    pub operator: Field<Open<enums::JourneyViewElementFilterPredicateOperator>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct JourneyViewElementFilterRange {
    pub eq: Field<Box<models::JourneyViewElementFilterRangeData>>,
    pub gt: Field<Box<models::JourneyViewElementFilterRangeData>>,
    pub gte: Field<Box<models::JourneyViewElementFilterRangeData>>,
    pub lt: Field<Box<models::JourneyViewElementFilterRangeData>>,
    pub lte: Field<Box<models::JourneyViewElementFilterRangeData>>,
    pub neq: Field<Box<models::JourneyViewElementFilterRangeData>>,
}

#[model]
pub struct JourneyViewElementFilterRangeData {
    pub duration: Field<String>,
    pub number: Field<Decimal>,
}

#[model]
pub struct JourneyViewJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub date_completed: Field<Timestamp>,
    #[field(required, read_only)]
    pub date_completion_estimated: Field<Timestamp>,
    #[field(required, read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required, read_only)]
    pub estimated_completion_margin: Field<i64>,
    #[field(required)]
    pub journey_view: Field<Box<models::JourneyView>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::JourneyViewJobStatus>>,
    #[field(required, read_only)]
    pub user_id: Field<String>,
}

#[model]
pub struct JourneyViewJobListing {
    pub entities: Field<Vec<models::JourneyViewJob>>,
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
pub struct JourneyViewLink {
    #[field(required)]
    pub id: Field<String>,
    pub constraint_after: Field<Box<models::JourneyViewLinkTimeConstraint>>,
    pub constraint_within: Field<Box<models::JourneyViewLinkTimeConstraint>>,
    pub event_count_type: Field<Open<enums::JourneyViewLinkEventCountType>>,
    pub join_attributes: Field<Vec<String>>,
}

#[model]
pub struct JourneyViewLinkTimeConstraint {
    pub unit: Field<Open<enums::JourneyViewLinkTimeConstraintUnit>>,
    pub value: Field<i64>,
}

#[model]
pub struct JourneyViewListing {
    pub entities: Field<Vec<models::JourneyView>>,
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
pub struct JourneyViewResult {
    #[field(read_only)]
    pub charts: Field<Vec<models::JourneyViewChartResult>>,
    #[field(read_only)]
    pub elements: Field<Vec<models::JourneyViewResultElement>>,
}

#[model]
pub struct JourneyViewResultElement {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub followed_by: Field<Vec<models::JourneyViewResultLink>>,
    #[field(read_only)]
    pub metrics: Field<Box<models::JourneyViewResultMetrics>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct JourneyViewResultLink {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub connection_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct JourneyViewResultMetrics {
    #[field(read_only)]
    pub active_count: Field<i64>,
    #[field(read_only)]
    pub completed_count: Field<i64>,
    #[field(read_only)]
    pub dropout_count: Field<i64>,
    #[field(read_only)]
    pub flow_count: Field<i64>,
    #[field(read_only)]
    pub participant_count: Field<i64>,
}

#[model]
pub struct JourneyViewSchedule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub frequency: Field<Open<enums::JourneyViewScheduleFrequency>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, read_only)]
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct JourneyViewScheduleListing {
    pub entities: Field<Vec<models::JourneyViewSchedule>>,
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
pub struct JourneyViewUser {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub email_address: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Label {
    #[field(required)]
    pub name: Field<String>,
    #[field(required, read_only)]
    pub encoded: Field<bool>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct UpdateExternalEventRequest {
    #[field(required)]
    pub display_name: Field<String>,
    #[field(required)]
    pub rank: Field<i64>,
}

#[model]
pub struct UpdateExternalEventResponse {
    #[field(read_only)]
    pub activation_status: Field<Open<enums::UpdateExternalEventResponseActivationStatus>>,
    #[field(read_only)]
    pub display_name: Field<String>,
    #[field(read_only)]
    pub event_name: Field<String>,
    #[field(read_only)]
    pub rank: Field<i64>,
    #[field(read_only)]
    pub schema_id: Field<String>,
}
