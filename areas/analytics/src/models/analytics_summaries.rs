// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct SummaryAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct SummaryAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::SummaryAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SummaryAggregateQueryClauseType>>,
}

#[model]
pub struct SummaryAggregateQueryFilter {
    pub clauses: Field<Vec<models::SummaryAggregateQueryClause>>,
    pub predicates: Field<Vec<models::SummaryAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SummaryAggregateQueryFilterType>>,
}

#[model]
pub struct SummaryAggregateQueryPredicate {
    pub dimension: Field<Open<enums::SummaryAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::SummaryAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::SummaryAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct SummaryAggregateQueryResponse {
    pub results: Field<Vec<models::SummaryAggregateDataContainer>>,
}

#[model]
pub struct SummaryAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::SummaryAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::SummaryAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::SummaryAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::SummaryAggregationQueryMetrics>>>,
    pub query_type: Field<Open<enums::SummaryAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::SummaryAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::SummaryAggregationView>>,
}

#[model]
pub struct SummaryAggregationSort {
    #[field(required)]
    pub name: Field<Open<enums::SummaryAggregationSortName>>,
    #[field(required)]
    pub function: Field<Open<enums::SummaryAggregationSortFunction>>,
}

#[model]
pub struct SummaryAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::SummaryAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::SummaryAggregationViewTarget>>,
}

#[model]
pub struct SummaryAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::SummaryAggregateDataContainer>>,
}

#[model]
pub struct SummaryAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::SummaryAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::SummaryAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::SummaryAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::SummaryAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub query_type: Field<Open<enums::SummaryAsyncAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::SummaryAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::SummaryAggregationView>>,
}
