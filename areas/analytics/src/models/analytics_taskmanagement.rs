// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct TaskManagementAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct TaskManagementAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::TaskManagementAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::TaskManagementAggregateQueryClauseType>>,
}

#[model]
pub struct TaskManagementAggregateQueryFilter {
    pub clauses: Field<Vec<models::TaskManagementAggregateQueryClause>>,
    pub predicates: Field<Vec<models::TaskManagementAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::TaskManagementAggregateQueryFilterType>>,
}

#[model]
pub struct TaskManagementAggregateQueryPredicate {
    pub dimension: Field<Open<enums::TaskManagementAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::TaskManagementAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::TaskManagementAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct TaskManagementAggregateQueryResponse {
    pub results: Field<Vec<models::TaskManagementAggregateDataContainer>>,
}

#[model]
pub struct TaskManagementAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::TaskManagementAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::TaskManagementAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::TaskManagementAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::TaskManagementAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::TaskManagementAggregationView>>,
}

#[model]
pub struct TaskManagementAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::TaskManagementAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::TaskManagementAggregationViewTarget>>,
}

#[model]
pub struct TaskManagementAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::TaskManagementAggregateDataContainer>>,
}

#[model]
pub struct TaskManagementAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::TaskManagementAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::TaskManagementAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::TaskManagementAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::TaskManagementAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::TaskManagementAggregationView>>,
}

#[model]
pub struct TaskManagementObservationDataContainer {
    pub metric: Field<Open<enums::TaskManagementObservationDataContainerMetric>>,
    pub qualifier: Field<Open<enums::TaskManagementObservationDataContainerQualifier>>,
    pub stats: Field<Box<models::TaskManagementObservationMetricStats>>,
}

#[model]
pub struct TaskManagementObservationDetailContainer {
    pub assignee_details: Field<Vec<models::UserReferenceWithName>>,
    pub type_details: Field<Vec<models::WorktypeReference>>,
}

#[model]
pub struct TaskManagementObservationGroupResult {
    pub assignee_id: Field<String>,
    pub queue_id: Field<String>,
    pub status_category: Field<Open<enums::TaskManagementObservationGroupResultStatusCategory>>,
    pub type_id: Field<String>,
}

#[model]
pub struct TaskManagementObservationMetricStats {
    pub count: Field<i64>,
    pub max: Field<i64>,
}

#[model]
pub struct TaskManagementObservationPredicate {
    #[field(required)]
    pub dimension: Field<Open<enums::TaskManagementObservationPredicateDimension>>,
    #[field(
        required,
        pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}"
    )]
    pub value: Field<String>,
}

#[model]
pub struct TaskManagementObservationQuery {
    pub expands: Field<Vec<Open<enums::TaskManagementObservationQueryExpands>>>,
    #[field(required)]
    pub filter: Field<Box<models::TaskManagementObservationQueryFilter>>,
    #[field(required, min_items = 1, max_items = 2147483647, unique_items)]
    pub group_by: Field<Vec<Open<enums::TaskManagementObservationQueryGroupBy>>>,
    #[field(required, min_items = 1, max_items = 2147483647)]
    pub metrics: Field<Vec<models::TaskManagementQueryMetric>>,
}

#[model]
pub struct TaskManagementObservationQueryFilter {
    #[field(required, min_items = 1, max_items = 2147483647)]
    pub predicates: Field<Vec<models::TaskManagementObservationPredicate>>,
}

#[model]
pub struct TaskManagementObservationQueryResponse {
    pub cursors: Field<Box<models::Cursors>>,
    pub details: Field<Box<models::TaskManagementObservationDetailContainer>>,
    pub next_uri: Field<String>,
    pub results: Field<Vec<models::TaskManagementObservationResult>>,
}

#[model]
pub struct TaskManagementObservationResult {
    pub data: Field<Vec<models::TaskManagementObservationDataContainer>>,
    pub group: Field<Box<models::TaskManagementObservationGroupResult>>,
}

#[model]
pub struct TaskManagementQueryMetric {
    #[field(required)]
    pub name: Field<Open<enums::TaskManagementQueryMetricName>>,
    pub qualifier: Field<Open<enums::TaskManagementQueryMetricQualifier>>,
}
