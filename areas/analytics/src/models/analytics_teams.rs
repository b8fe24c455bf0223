// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct TeamActivityData {
    pub data: Field<Vec<models::TeamActivityMetricValue>>,
    pub entities: Field<Vec<models::TeamActivityEntityData>>,
    pub group: Field<Map<String>>,
    pub truncated: Field<bool>,
}

#[model]
pub struct TeamActivityEntityData {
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
pub struct TeamActivityMetricValue {
    pub count: Field<i64>,
    #[field(unique_items)]
    pub entity_ids: Field<Vec<String>>,
    pub metric: Field<Open<enums::TeamActivityMetricValueMetric>>,
    pub qualifier: Field<String>,
    pub secondary_qualifier: Field<String>,
}

#[model]
pub struct TeamActivityQuery {
    pub filter: Field<Box<models::TeamActivityQueryFilter>>,
    #[field(required, unique_items)]
    pub group_by: Field<Vec<Open<enums::TeamActivityQueryGroupBy>>>,
    #[field(required)]
    pub metrics: Field<Vec<models::TeamActivityQueryMetric>>,
    pub order: Field<Open<enums::TeamActivityQueryOrder>>,
}

#[model]
pub struct TeamActivityQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::TeamActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::TeamActivityQueryClauseType>>,
}

#[model]
pub struct TeamActivityQueryFilter {
    pub clauses: Field<Vec<models::TeamActivityQueryClause>>,
    pub predicates: Field<Vec<models::TeamActivityQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::TeamActivityQueryFilterType>>,
}

#[model]
pub struct TeamActivityQueryMetric {
    pub details: Field<bool>,
    #[field(required)]
    pub metric: Field<Open<enums::TeamActivityQueryMetricMetric>>,
}

#[model]
pub struct TeamActivityQueryPredicate {
    pub dimension: Field<Open<enums::TeamActivityQueryPredicateDimension>>,
    pub operator: Field<Open<enums::TeamActivityQueryPredicateOperator>>,
    pub r#type: Field<Open<enums::TeamActivityQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct TeamActivityResponse {
    pub entity_id_dimension: Field<Open<enums::TeamActivityResponseEntityIdDimension>>,
    pub results: Field<Vec<models::TeamActivityData>>,
}
