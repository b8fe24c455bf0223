// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct ResolutionAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct ResolutionAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::ResolutionAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ResolutionAggregateQueryClauseType>>,
}

#[model]
pub struct ResolutionAggregateQueryFilter {
    pub clauses: Field<Vec<models::ResolutionAggregateQueryClause>>,
    pub predicates: Field<Vec<models::ResolutionAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ResolutionAggregateQueryFilterType>>,
}

#[model]
pub struct ResolutionAggregateQueryPredicate {
    pub dimension: Field<Open<enums::ResolutionAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::ResolutionAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::ResolutionAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct ResolutionAggregateQueryResponse {
    pub results: Field<Vec<models::ResolutionAggregateDataContainer>>,
}

#[model]
pub struct ResolutionAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::ResolutionAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::ResolutionAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::ResolutionAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::ResolutionAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::ResolutionAggregationView>>,
}

#[model]
pub struct ResolutionAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::ResolutionAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::ResolutionAggregationViewTarget>>,
}

#[model]
pub struct ResolutionAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::ResolutionAggregateDataContainer>>,
}

#[model]
pub struct ResolutionAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::ResolutionAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::ResolutionAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::ResolutionAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::ResolutionAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::ResolutionAggregationView>>,
}
