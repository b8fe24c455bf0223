// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct EvaluationAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::EvaluationAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::EvaluationAggregateQueryClauseType>>,
}

#[model]
pub struct EvaluationAggregateQueryFilter {
    pub clauses: Field<Vec<models::EvaluationAggregateQueryClause>>,
    pub predicates: Field<Vec<models::EvaluationAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::EvaluationAggregateQueryFilterType>>,
}

#[model]
pub struct EvaluationAggregateQueryPredicate {
    pub dimension: Field<Open<enums::EvaluationAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::EvaluationAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::EvaluationAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct EvaluationAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::EvaluationAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::EvaluationAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::EvaluationAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::EvaluationAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::EvaluationAggregationView>>,
}

#[model]
pub struct EvaluationAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::EvaluationAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::EvaluationAggregationViewTarget>>,
}

#[model]
pub struct EvaluationAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::EvaluationAggregateDataContainer>>,
}

#[model]
pub struct EvaluationAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::EvaluationAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::EvaluationAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::EvaluationAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::EvaluationAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::EvaluationAggregationView>>,
}
