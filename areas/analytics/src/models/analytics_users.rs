// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AnalyticsRoutingStatusRecord {
    pub end_time: Field<Timestamp>,
    pub routing_status: Field<Open<enums::AnalyticsRoutingStatusRecordRoutingStatus>>,
    pub start_time: Field<Timestamp>,
}

#[model]
pub struct AnalyticsUserDetail {
    pub primary_presence: Field<Vec<models::AnalyticsUserPresenceRecord>>,
    pub routing_status: Field<Vec<models::AnalyticsRoutingStatusRecord>>,
    pub user_id: Field<String>,
}

#[model]
pub struct AnalyticsUserDetailsAsyncQueryResponse {
    pub cursor: Field<String>,
    pub data_availability_date: Field<Timestamp>,
    pub user_details: Field<Vec<models::AnalyticsUserDetail>>,
}

#[model]
pub struct AnalyticsUserDetailsQueryResponse {
    pub aggregations: Field<Vec<models::AggregationResult>>,
    pub total_hits: Field<i64>,
    pub user_details: Field<Vec<models::AnalyticsUserDetail>>,
}

#[model]
pub struct AnalyticsUserPresenceRecord {
    pub end_time: Field<Timestamp>,
    pub organization_presence_id: Field<String>,
    pub start_time: Field<Timestamp>,
    pub system_presence: Field<Open<enums::AnalyticsUserPresenceRecordSystemPresence>>,
}

#[model]
pub struct AsyncUserDetailsQuery {
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    pub order: Field<Open<enums::AsyncUserDetailsQueryOrder>>,
    pub presence_filters: Field<Vec<models::PresenceDetailQueryFilter>>,
    pub routing_status_filters: Field<Vec<models::RoutingStatusDetailQueryFilter>>,
    pub user_filters: Field<Vec<models::UserDetailQueryFilter>>,
}

#[model]
pub struct PresenceDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::PresenceDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::PresenceDetailQueryClauseType>>,
}

#[model]
pub struct PresenceDetailQueryFilter {
    pub clauses: Field<Vec<models::PresenceDetailQueryClause>>,
    pub predicates: Field<Vec<models::PresenceDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::PresenceDetailQueryFilterType>>,
}

#[model]
pub struct PresenceDetailQueryPredicate {
    pub dimension: Field<Open<enums::PresenceDetailQueryPredicateDimension>>,
    pub operator: Field<Open<enums::PresenceDetailQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::PresenceDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct RoutingStatusDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::RoutingStatusDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::RoutingStatusDetailQueryClauseType>>,
}

#[model]
pub struct RoutingStatusDetailQueryFilter {
    pub clauses: Field<Vec<models::RoutingStatusDetailQueryClause>>,
    pub predicates: Field<Vec<models::RoutingStatusDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::RoutingStatusDetailQueryFilterType>>,
}

#[model]
pub struct RoutingStatusDetailQueryPredicate {
    pub dimension: Field<Open<enums::RoutingStatusDetailQueryPredicateDimension>>,
    pub operator: Field<Open<enums::RoutingStatusDetailQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::RoutingStatusDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct UserActivityData {
    pub data: Field<Vec<models::UserActivityMetricValue>>,
    pub entities: Field<Vec<models::UserActivityEntityData>>,
    pub group: Field<Map<String>>,
    pub truncated: Field<bool>,
}

#[model]
pub struct UserActivityEntityData {
    #[field(required)]
    pub activity_date: Field<Timestamp>,
    pub organization_presence_id: Field<String>,
    pub presence_date: Field<Timestamp>,
    pub queue_id: Field<String>,
    pub queue_membership_status: Field<String>,
    pub routing_status: Field<String>,
    pub routing_status_date: Field<Timestamp>,
    pub system_presence: Field<String>,
    pub team_id: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct UserActivityMetricValue {
    pub count: Field<i64>,
    #[field(unique_items)]
    pub entity_ids: Field<Vec<String>>,
    pub metric: Field<Open<enums::UserActivityMetricValueMetric>>,
    pub qualifier: Field<String>,
}

#[model]
pub struct UserActivityQuery {
    pub filter: Field<Box<models::UserActivityQueryFilter>>,
    #[field(required, unique_items)]
    pub group_by: Field<Vec<Open<enums::UserActivityQueryGroupBy>>>,
    #[field(required)]
    pub metrics: Field<Vec<models::UserActivityQueryMetric>>,
    pub order: Field<Open<enums::UserActivityQueryOrder>>,
}

#[model]
pub struct UserActivityQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::UserActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserActivityQueryClauseType>>,
}

#[model]
pub struct UserActivityQueryFilter {
    pub clauses: Field<Vec<models::UserActivityQueryClause>>,
    pub predicates: Field<Vec<models::UserActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserActivityQueryFilterType>>,
}

#[model]
pub struct UserActivityQueryMetric {
    pub details: Field<bool>,
    #[field(required)]
    pub metric: Field<Open<enums::UserActivityQueryMetricMetric>>,
}

#[model]
pub struct UserActivityQueryPredicate {
    pub dimension: Field<Open<enums::UserActivityQueryPredicateDimension>>,
    pub operator: Field<Open<enums::UserActivityQueryPredicateOperator>>,
    pub r#type: Field<Open<enums::UserActivityQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct UserActivityResponse {
    pub entity_id_dimension: Field<Open<enums::UserActivityResponseEntityIdDimension>>,
    pub results: Field<Vec<models::UserActivityData>>,
}

#[model]
pub struct UserAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct UserAggregateQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::UserAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserAggregateQueryClauseType>>,
}

#[model]
pub struct UserAggregateQueryFilter {
    pub clauses: Field<Vec<models::UserAggregateQueryClause>>,
    pub predicates: Field<Vec<models::UserAggregateQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserAggregateQueryFilterType>>,
}

#[model]
pub struct UserAggregateQueryPredicate {
    pub dimension: Field<Open<enums::UserAggregateQueryPredicateDimension>>,
    pub operator: Field<Open<enums::UserAggregateQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::UserAggregateQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct UserAggregateQueryResponse {
    pub results: Field<Vec<models::UserAggregateDataContainer>>,
    pub system_to_organization_mappings: Field<Map<Vec<String>>>,
}

#[model]
pub struct UserAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::UserAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::UserAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::UserAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::UserAggregationQueryMetrics>>>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::UserAggregationView>>,
}

#[model]
pub struct UserAggregationView {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub function: Field<Open<enums::UserAggregationViewFunction>>,
    pub range: Field<Box<models::AggregationRange>>,
    #[field(required)]
    pub target: Field<Open<enums::UserAggregationViewTarget>>,
}

#[model]
pub struct UserAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::UserAggregateDataContainer>>,
    pub system_to_organization_mappings: Field<Map<Vec<String>>>,
}

#[model]
pub struct UserAsyncAggregationQuery {
    pub alternate_time_dimension: Field<Open<enums::UserAsyncAggregationQueryAlternateTimeDimension>>,
    pub filter: Field<Box<models::UserAggregateQueryFilter>>,
    pub flatten_multivalued_dimensions: Field<bool>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::UserAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::UserAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
    pub views: Field<Vec<models::UserAggregationView>>,
}

#[model]
pub struct UserDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::UserDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserDetailQueryClauseType>>,
}

#[model]
pub struct UserDetailQueryFilter {
    pub clauses: Field<Vec<models::UserDetailQueryClause>>,
    pub predicates: Field<Vec<models::UserDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserDetailQueryFilterType>>,
}

#[model]
pub struct UserDetailQueryPredicate {
    pub dimension: Field<Open<enums::UserDetailQueryPredicateDimension>>,
    pub operator: Field<Open<enums::UserDetailQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::UserDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct UserDetailsQuery {
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub order: Field<Open<enums::UserDetailsQueryOrder>>,
    pub paging: Field<Box<models::PagingSpec>>,
    pub presence_aggregations: Field<Vec<models::AnalyticsQueryAggregation>>,
    pub presence_filters: Field<Vec<models::PresenceDetailQueryFilter>>,
    pub routing_status_aggregations: Field<Vec<models::AnalyticsQueryAggregation>>,
    pub routing_status_filters: Field<Vec<models::RoutingStatusDetailQueryFilter>>,
    pub user_filters: Field<Vec<models::UserDetailQueryFilter>>,
}

#[model]
pub struct UserObservationDataContainer {
    pub data: Field<Vec<models::ObservationMetricData>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct UserObservationQuery {
    pub detail_metrics: Field<Vec<Open<enums::UserObservationQueryDetailMetrics>>>,
    #[field(required)]
    pub filter: Field<Box<models::UserObservationQueryFilter>>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::UserObservationQueryMetrics>>>,
}

#[model]
pub struct UserObservationQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::UserObservationQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserObservationQueryClauseType>>,
}

#[model]
pub struct UserObservationQueryFilter {
    pub clauses: Field<Vec<models::UserObservationQueryClause>>,
    pub predicates: Field<Vec<models::UserObservationQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserObservationQueryFilterType>>,
}

#[model]
pub struct UserObservationQueryPredicate {
    pub dimension: Field<Open<enums::UserObservationQueryPredicateDimension>>,
    pub operator: Field<Open<enums::UserObservationQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::UserObservationQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct UserObservationQueryResponse {
    pub results: Field<Vec<models::UserObservationDataContainer>>,
}
