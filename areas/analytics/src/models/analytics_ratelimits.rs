// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct RateLimitAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct RateLimitAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::RateLimitAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::RateLimitAggregateQueryClauseType>>,
}

#[model]
pub struct RateLimitAggregateQueryFilter {
    pub clauses: Field<Vec<models::RateLimitAggregateQueryClause>>,
    pub predicates: Field<Vec<models::RateLimitAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::RateLimitAggregateQueryFilterType>>,
}

#[model]
pub struct RateLimitAggregateQueryPredicate {
    pub dimension: Field<Open<enums::RateLimitAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::RateLimitAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::RateLimitAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct RateLimitAggregateQueryResponse {
    pub results: Field<Vec<models::RateLimitAggregateDataContainer>>,
}

#[model]
pub struct RateLimitAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::RateLimitAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::RateLimitAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::RateLimitAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::RateLimitAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::RateLimitAggregationView>>,
}

#[model]
pub struct RateLimitAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::RateLimitAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::RateLimitAggregationViewTarget>>,
}
