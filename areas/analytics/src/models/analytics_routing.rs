// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct RoutingActivityData {
    pub data: Field<Vec<models::RoutingActivityMetricValue>>,
    pub entities: Field<Vec<models::RoutingActivityEntityData>>,
    pub group: Field<Map<String>>,
    pub truncated: Field<bool>,
}

#[model]
pub struct RoutingActivityEntityData {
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
pub struct RoutingActivityMetricValue {
    pub count: Field<i64>,
    #[field(unique_items)]
    pub entity_ids: Field<Vec<String>>,
    pub metric: Field<Open<enums::RoutingActivityMetricValueMetric>>,
    pub qualifier: Field<String>,
    pub secondary_qualifier: Field<String>,
}

#[model]
pub struct RoutingActivityQuery {
    pub filter: Field<Box<models::RoutingActivityQueryFilter>>,
    #[field(required, unique_items)]
    pub group_by: Field<Vec<Open<enums::RoutingActivityQueryGroupBy>>>,
    #[field(required)]
    pub metrics: Field<Vec<models::RoutingActivityQueryMetric>>,
    pub order: Field<Open<enums::RoutingActivityQueryOrder>>,
}

#[model]
pub struct RoutingActivityQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::RoutingActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::RoutingActivityQueryClauseType>>,
}

#[model]
pub struct RoutingActivityQueryFilter {
    pub clauses: Field<Vec<models::RoutingActivityQueryClause>>,
    pub predicates: Field<Vec<models::RoutingActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::RoutingActivityQueryFilterType>>,
}

#[model]
pub struct RoutingActivityQueryMetric {
    pub details: Field<bool>,
    #[field(required)]
    pub metric: Field<Open<enums::RoutingActivityQueryMetricMetric>>,
}

#[model]
pub struct RoutingActivityQueryPredicate {
    pub dimension: Field<Open<enums::RoutingActivityQueryPredicateDimension>>,
    pub operator: Field<Open<enums::RoutingActivityQueryPredicateOperator>>,
    pub r#type: Field<Open<enums::RoutingActivityQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct RoutingActivityResponse {
    pub entity_id_dimension: Field<Open<enums::RoutingActivityResponseEntityIdDimension>>,
    pub results: Field<Vec<models::RoutingActivityData>>,
}
