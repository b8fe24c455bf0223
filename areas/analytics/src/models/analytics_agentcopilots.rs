// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct AgentCopilotAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct AgentCopilotAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::AgentCopilotAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AgentCopilotAggregateQueryClauseType>>,
}

#[model]
pub struct AgentCopilotAggregateQueryFilter {
    pub clauses: Field<Vec<models::AgentCopilotAggregateQueryClause>>,
    pub predicates: Field<Vec<models::AgentCopilotAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AgentCopilotAggregateQueryFilterType>>,
}

#[model]
pub struct AgentCopilotAggregateQueryPredicate {
    pub dimension: Field<Open<enums::AgentCopilotAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::AgentCopilotAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::AgentCopilotAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct AgentCopilotAggregateQueryResponse {
    pub results: Field<Vec<models::AgentCopilotAggregateDataContainer>>,
}

#[model]
pub struct AgentCopilotAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::AgentCopilotAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::AgentCopilotAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::AgentCopilotAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::AgentCopilotAggregationQueryMetrics>>>,
    pub query_type: Field<Open<enums::AgentCopilotAggregationQueryQueryType>>,
    pub sort_metric: Field<Box<models::AgentCopilotAggregationSort>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::AgentCopilotAggregationView>>,
}

#[model]
pub struct AgentCopilotAggregationSort {
    #[field(required)]
    pub name: Field<Open<enums::AgentCopilotAggregationSortName>>,
    #[field(required)]
    pub function: Field<Open<enums::AgentCopilotAggregationSortFunction>>,
}

#[model]
pub struct AgentCopilotAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::AgentCopilotAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::AgentCopilotAggregationViewTarget>>,
}
