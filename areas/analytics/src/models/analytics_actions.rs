// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct ActionAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct ActionAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::ActionAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ActionAggregateQueryClauseType>>,
}

#[model]
pub struct ActionAggregateQueryFilter {
    pub clauses: Field<Vec<models::ActionAggregateQueryClause>>,
    pub predicates: Field<Vec<models::ActionAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ActionAggregateQueryFilterType>>,
}

#[model]
pub struct ActionAggregateQueryPredicate {
    pub dimension: Field<Open<enums::ActionAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::ActionAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::ActionAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct ActionAggregateQueryResponse {
    pub results: Field<Vec<models::ActionAggregateDataContainer>>,
}

#[model]
pub struct ActionAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::ActionAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::ActionAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::ActionAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::ActionAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::ActionAggregationView>>,
}

#[model]
pub struct ActionAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::ActionAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::ActionAggregationViewTarget>>,
}

#[model]
pub struct ActionAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::ActionAggregateDataContainer>>,
}

#[model]
pub struct ActionAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::ActionAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::ActionAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::ActionAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::ActionAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::ActionAggregationView>>,
}

#[model]
pub struct AggregationRange {
    pub gte: Field<Decimal>,
    pub lt: Field<Decimal>,
}
