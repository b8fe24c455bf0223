// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct KnowledgeAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::KnowledgeAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::KnowledgeAggregateQueryClauseType>>,
}

#[model]
pub struct KnowledgeAggregateQueryFilter {
    pub clauses: Field<Vec<models::KnowledgeAggregateQueryClause>>,
    pub predicates: Field<Vec<models::KnowledgeAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::KnowledgeAggregateQueryFilterType>>,
}

#[model]
pub struct KnowledgeAggregateQueryPredicate {
    pub dimension: Field<Open<enums::KnowledgeAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::KnowledgeAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::KnowledgeAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct KnowledgeAggregateQueryResponse {
    pub results: Field<Vec<models::KnowledgeAggregateDataContainer>>,
}

#[model]
pub struct KnowledgeAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::KnowledgeAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::KnowledgeAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::KnowledgeAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::KnowledgeAggregationQueryMetrics>>>,
    pub query_type: Field<Open<enums::KnowledgeAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::KnowledgeAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::KnowledgeAggregationView>>,
}

#[model]
pub struct KnowledgeAggregationSort {
    #[field(required)]
    pub name: Field<Open<enums::KnowledgeAggregationSortName>>,
    #[field(required)]
    pub function: Field<Open<enums::KnowledgeAggregationSortFunction>>,
}

#[model]
pub struct KnowledgeAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::KnowledgeAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::KnowledgeAggregationViewTarget>>,
}

#[model]
pub struct KnowledgeAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::KnowledgeAggregateDataContainer>>,
}

#[model]
pub struct KnowledgeAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::KnowledgeAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::KnowledgeAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::KnowledgeAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::KnowledgeAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub query_type: Field<Open<enums::KnowledgeAsyncAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::KnowledgeAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::KnowledgeAggregationView>>,
}
