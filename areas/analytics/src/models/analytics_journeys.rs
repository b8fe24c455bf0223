// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct JourneyAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct JourneyAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::JourneyAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::JourneyAggregateQueryClauseType>>,
}

#[model]
pub struct JourneyAggregateQueryFilter {
    pub clauses: Field<Vec<models::JourneyAggregateQueryClause>>,
    pub predicates: Field<Vec<models::JourneyAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::JourneyAggregateQueryFilterType>>,
}

#[model]
pub struct JourneyAggregateQueryPredicate {
    pub dimension: Field<Open<enums::JourneyAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::JourneyAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::JourneyAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct JourneyAggregateQueryResponse {
    pub results: Field<Vec<models::JourneyAggregateDataContainer>>,
}

#[model]
pub struct JourneyAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::JourneyAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::JourneyAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::JourneyAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::JourneyAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::JourneyAggregationView>>,
}

#[model]
pub struct JourneyAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::JourneyAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::JourneyAggregationViewTarget>>,
}

#[model]
pub struct JourneyAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::JourneyAggregateDataContainer>>,
}

#[model]
pub struct JourneyAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::JourneyAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::JourneyAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::JourneyAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::JourneyAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::JourneyAggregationView>>,
}
