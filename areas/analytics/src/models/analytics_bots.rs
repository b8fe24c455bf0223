// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct BotAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct BotAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::BotAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::BotAggregateQueryClauseType>>,
}

#[model]
pub struct BotAggregateQueryFilter {
    pub clauses: Field<Vec<models::BotAggregateQueryClause>>,
    pub predicates: Field<Vec<models::BotAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::BotAggregateQueryFilterType>>,
}

#[model]
pub struct BotAggregateQueryPredicate {
    pub dimension: Field<Open<enums::BotAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::BotAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::BotAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct BotAggregateQueryResponse {
    pub results: Field<Vec<models::BotAggregateDataContainer>>,
}

#[model]
pub struct BotAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::BotAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::BotAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::BotAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::BotAggregationQueryMetrics>>>,
    pub query_type: Field<Open<enums::BotAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::BotAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::BotAggregationView>>,
}

#[model]
pub struct BotAggregationSort {
    #[field(required)]
    pub name: Field<Open<enums::BotAggregationSortName>>,
    #[field(required)]
    pub function: Field<Open<enums::BotAggregationSortFunction>>,
}

#[model]
pub struct BotAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::BotAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::BotAggregationViewTarget>>,
}

#[model]
pub struct BotAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::BotAggregateDataContainer>>,
}

#[model]
pub struct BotAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::BotAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::BotAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::BotAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::BotAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub query_type: Field<Open<enums::BotAsyncAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::BotAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::BotAggregationView>>,
}
