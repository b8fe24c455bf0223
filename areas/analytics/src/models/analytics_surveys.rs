// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct SurveyAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct SurveyAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::SurveyAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SurveyAggregateQueryClauseType>>,
}

#[model]
pub struct SurveyAggregateQueryFilter {
    pub clauses: Field<Vec<models::SurveyAggregateQueryClause>>,
    pub predicates: Field<Vec<models::SurveyAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SurveyAggregateQueryFilterType>>,
}

#[model]
pub struct SurveyAggregateQueryPredicate {
    pub dimension: Field<Open<enums::SurveyAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::SurveyAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::SurveyAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct SurveyAggregateQueryResponse {
    pub results: Field<Vec<models::SurveyAggregateDataContainer>>,
}

#[model]
pub struct SurveyAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::SurveyAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::SurveyAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::SurveyAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::SurveyAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::SurveyAggregationView>>,
}

#[model]
pub struct SurveyAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::SurveyAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::SurveyAggregationViewTarget>>,
}

#[model]
pub struct SurveyAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::SurveyAggregateDataContainer>>,
}

#[model]
pub struct SurveyAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::SurveyAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::SurveyAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::SurveyAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::SurveyAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::SurveyAggregationView>>,
}
