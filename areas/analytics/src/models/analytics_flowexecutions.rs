// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct FlowExecutionAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct FlowExecutionAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::FlowExecutionAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowExecutionAggregateQueryClauseType>>,
}

#[model]
pub struct FlowExecutionAggregateQueryFilter {
    pub clauses: Field<Vec<models::FlowExecutionAggregateQueryClause>>,
    pub predicates: Field<Vec<models::FlowExecutionAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowExecutionAggregateQueryFilterType>>,
}

#[model]
pub struct FlowExecutionAggregateQueryPredicate {
    pub dimension: Field<Open<enums::FlowExecutionAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::FlowExecutionAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::FlowExecutionAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct FlowExecutionAggregateQueryResponse {
    pub results: Field<Vec<models::FlowExecutionAggregateDataContainer>>,
}

#[model]
pub struct FlowExecutionAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::FlowExecutionAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::FlowExecutionAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::FlowExecutionAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::FlowExecutionAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::FlowExecutionAggregationView>>,
}

#[model]
pub struct FlowExecutionAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::FlowExecutionAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::FlowExecutionAggregationViewTarget>>,
}

#[model]
pub struct FlowExecutionAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::FlowExecutionAggregateDataContainer>>,
}

#[model]
pub struct FlowExecutionAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::FlowExecutionAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::FlowExecutionAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::FlowExecutionAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::FlowExecutionAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::FlowExecutionAggregationView>>,
}
