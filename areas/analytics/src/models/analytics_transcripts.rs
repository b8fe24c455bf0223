// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct TranscriptAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct TranscriptAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::TranscriptAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::TranscriptAggregateQueryClauseType>>,
}

#[model]
pub struct TranscriptAggregateQueryFilter {
    pub clauses: Field<Vec<models::TranscriptAggregateQueryClause>>,
    pub predicates: Field<Vec<models::TranscriptAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::TranscriptAggregateQueryFilterType>>,
}

#[model]
pub struct TranscriptAggregateQueryPredicate {
    pub dimension: Field<Open<enums::TranscriptAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::TranscriptAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::TranscriptAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct TranscriptAggregateQueryResponse {
    pub results: Field<Vec<models::TranscriptAggregateDataContainer>>,
}

#[model]
pub struct TranscriptAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::TranscriptAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::TranscriptAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::TranscriptAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::TranscriptAggregationQueryMetrics>>>,
    pub query_type: Field<Open<enums::TranscriptAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::TranscriptAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::TranscriptAggregationView>>,
}

#[model]
pub struct TranscriptAggregationSort {
    #[field(required)]
    pub name: Field<Open<enums::TranscriptAggregationSortName>>,
    #[field(required)]
    pub function: Field<Open<enums::TranscriptAggregationSortFunction>>,
}

#[model]
pub struct TranscriptAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::TranscriptAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::TranscriptAggregationViewTarget>>,
}

#[model]
pub struct TranscriptAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::TranscriptAggregateDataContainer>>,
}

#[model]
pub struct TranscriptAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::TranscriptAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::TranscriptAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::TranscriptAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::TranscriptAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub query_type: Field<Open<enums::TranscriptAsyncAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::TranscriptAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::TranscriptAggregationView>>,
}
