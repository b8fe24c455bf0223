// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct CaseManagementAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct CaseManagementAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::CaseManagementAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::CaseManagementAggregateQueryClauseType>>,
}

#[model]
pub struct CaseManagementAggregateQueryFilter {
    pub clauses: Field<Vec<models::CaseManagementAggregateQueryClause>>,
    pub predicates: Field<Vec<models::CaseManagementAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::CaseManagementAggregateQueryFilterType>>,
}

#[model]
pub struct CaseManagementAggregateQueryPredicate {
    pub dimension: Field<Open<enums::CaseManagementAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::CaseManagementAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::CaseManagementAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct CaseManagementAggregateQueryResponse {
    pub results: Field<Vec<models::CaseManagementAggregateDataContainer>>,
}

#[model]
pub struct CaseManagementAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::CaseManagementAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::CaseManagementAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::CaseManagementAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::CaseManagementAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::CaseManagementAggregationView>>,
}

#[model]
pub struct CaseManagementAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::CaseManagementAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::CaseManagementAggregationViewTarget>>,
}

#[model]
pub struct CaseManagementAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::CaseManagementAggregateDataContainer>>,
}

#[model]
pub struct CaseManagementAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::CaseManagementAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::CaseManagementAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::CaseManagementAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::CaseManagementAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::CaseManagementAggregationView>>,
}
