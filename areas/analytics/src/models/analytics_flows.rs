// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct FlowActivityData {
    pub data: Field<Vec<models::FlowActivityMetricValue>>,
    pub entities: Field<Vec<models::FlowActivityEntityData>>,
    pub group: Field<Map<String>>,
    pub truncated: Field<bool>,
}

#[model]
pub struct FlowActivityEntityData {
    pub active_routing: Field<Open<enums::FlowActivityEntityDataActiveRouting>>,
    #[field(required)]
    pub activity_date: Field<Timestamp>,
    pub address_from: Field<String>,
    pub address_to: Field<String>,
    pub ani: Field<String>,
    pub conversation_id: Field<String>,
    pub converted_from: Field<String>,
    pub converted_to: Field<String>,
    pub direction: Field<Open<enums::FlowActivityEntityDataDirection>>,
    pub dnis: Field<String>,
    pub flow_id: Field<String>,
    pub flow_type: Field<Open<enums::FlowActivityEntityDataFlowType>>,
    pub media_type: Field<Open<enums::FlowActivityEntityDataMediaType>>,
    pub metric: Field<Open<enums::FlowActivityEntityDataMetric>>,
    pub participant_name: Field<String>,
    pub queue_id: Field<String>,
    pub requested_language_id: Field<String>,
    pub requested_routing_skill_ids: Field<Vec<String>>,
    pub requested_routings: Field<Vec<Open<enums::FlowActivityEntityDataRequestedRoutings>>>,
    pub routing_priority: Field<i64>,
    pub scored_agents: Field<Vec<models::FlowActivityScoredAgent>>,
    pub session_id: Field<String>,
    pub team_id: Field<String>,
    pub used_routing: Field<Open<enums::FlowActivityEntityDataUsedRouting>>,
    pub user_id: Field<String>,
}

#[model]
pub struct FlowActivityMetricValue {
    pub count: Field<i64>,
    #[field(unique_items)]
    pub entity_ids: Field<Vec<String>>,
    pub metric: Field<Open<enums::FlowActivityMetricValueMetric>>,
    pub qualifier: Field<String>,
}

#[model]
pub struct FlowActivityQuery {
    pub filter: Field<Box<models::FlowActivityQueryFilter>>,
    #[field(required, unique_items)]
    pub group_by: Field<Vec<Open<enums::FlowActivityQueryGroupBy>>>,
    #[field(required)]
    pub metrics: Field<Vec<models::FlowActivityQueryMetric>>,
    pub order: Field<Open<enums::FlowActivityQueryOrder>>,
}

#[model]
pub struct FlowActivityQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::FlowActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowActivityQueryClauseType>>,
}

#[model]
pub struct FlowActivityQueryFilter {
    pub clauses: Field<Vec<models::FlowActivityQueryClause>>,
    pub predicates: Field<Vec<models::FlowActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowActivityQueryFilterType>>,
}

#[model]
pub struct FlowActivityQueryMetric {
    pub details: Field<bool>,
    #[field(required)]
    pub metric: Field<Open<enums::FlowActivityQueryMetricMetric>>,
}

#[model]
pub struct FlowActivityQueryPredicate {
    pub dimension: Field<Open<enums::FlowActivityQueryPredicateDimension>>,
    pub operator: Field<Open<enums::FlowActivityQueryPredicateOperator>>,
    pub r#type: Field<Open<enums::FlowActivityQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct FlowActivityResponse {
    pub entity_id_dimension: Field<Open<enums::FlowActivityResponseEntityIdDimension>>,
    pub results: Field<Vec<models::FlowActivityData>>,
}

#[model]
pub struct FlowActivityScoredAgent {
    pub agent_score: Field<i64>,
    pub scored_agent_id: Field<String>,
}

#[model]
pub struct FlowAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct FlowAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::FlowAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowAggregateQueryClauseType>>,
}

#[model]
pub struct FlowAggregateQueryFilter {
    pub clauses: Field<Vec<models::FlowAggregateQueryClause>>,
    pub predicates: Field<Vec<models::FlowAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowAggregateQueryFilterType>>,
}

#[model]
pub struct FlowAggregateQueryPredicate {
    pub dimension: Field<Open<enums::FlowAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::FlowAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::FlowAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct FlowAggregateQueryResponse {
    pub results: Field<Vec<models::FlowAggregateDataContainer>>,
}

#[model]
pub struct FlowAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::FlowAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::FlowAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::FlowAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::FlowAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::FlowAggregationView>>,
}

#[model]
pub struct FlowAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::FlowAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::FlowAggregationViewTarget>>,
}

#[model]
pub struct FlowAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::FlowAggregateDataContainer>>,
}

#[model]
pub struct FlowAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::FlowAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::FlowAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::FlowAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::FlowAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::FlowAggregationView>>,
}

#[model]
pub struct FlowObservationDataContainer {
    pub data: Field<Vec<models::ObservationMetricData>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct FlowObservationQuery {
    pub detail_metrics: Field<Vec<Open<enums::FlowObservationQueryDetailMetrics>>>,
    #[field(required)]
    pub filter: Field<Box<models::FlowObservationQueryFilter>>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::FlowObservationQueryMetrics>>>,
}

#[model]
pub struct FlowObservationQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::FlowObservationQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowObservationQueryClauseType>>,
}

#[model]
pub struct FlowObservationQueryFilter {
    pub clauses: Field<Vec<models::FlowObservationQueryClause>>,
    pub predicates: Field<Vec<models::FlowObservationQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowObservationQueryFilterType>>,
}

#[model]
pub struct FlowObservationQueryPredicate {
    pub dimension: Field<Open<enums::FlowObservationQueryPredicateDimension>>,
    pub operator: Field<Open<enums::FlowObservationQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::FlowObservationQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct FlowObservationQueryResponse {
    pub results: Field<Vec<models::FlowObservationDataContainer>>,
}

#[model]
pub struct ObservationMetricData {
    pub metric: Field<String>,
    pub observations: Field<Vec<models::ObservationValue>>,
    pub qualifier: Field<String>,
    pub stats: Field<Box<models::StatisticalSummary>>,
    pub truncated: Field<bool>,
}

#[model]
pub struct ObservationValue {
    pub address_from: Field<String>,
    pub address_to: Field<String>,
    pub ani: Field<String>,
    pub conversation_id: Field<String>,
    pub converted_from: Field<String>,
    pub converted_to: Field<String>,
    pub direction: Field<Open<enums::ObservationValueDirection>>,
    pub dnis: Field<String>,
    #[field(required)]
    pub observation_date: Field<Timestamp>,
    pub participant_name: Field<String>,
    pub requested_language_id: Field<String>,
    #[field(unique_items)]
    pub requested_routing_skill_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub requested_routings: Field<Vec<Open<enums::ObservationValueRequestedRoutings>>>,
    pub routing_priority: Field<i64>,
    pub scored_agents: Field<Vec<models::AnalyticsScoredAgent>>,
    pub session_id: Field<String>,
    pub team_id: Field<String>,
    pub used_routing: Field<Open<enums::ObservationValueUsedRouting>>,
    pub user_id: Field<String>,
}
