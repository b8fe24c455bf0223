// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DevelopmentActivity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub archival_mode: Field<Open<enums::DevelopmentActivityArchivalMode>>,
    pub attendees: Field<Vec<models::UserReference>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_completed: Field<Timestamp>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub date_due: Field<Timestamp>,
    pub facilitator: Field<Box<models::UserReference>>,
    pub is_latest: Field<bool>,
    pub is_module_archived: Field<bool>,
    pub is_overdue: Field<bool>,
    #[field(read_only)]
    pub is_passed: Field<bool>,
    #[field(read_only)]
    pub percentage_score: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::DevelopmentActivityStatus>>,
    pub r#type: Field<Open<enums::DevelopmentActivityType>>,
}

#[model]
pub struct DevelopmentActivityAggregateParam {
    #[field(required)]
    pub filter: Field<Box<models::DevelopmentActivityAggregateQueryRequestFilter>>,
    pub group_by: Field<Vec<Open<enums::DevelopmentActivityAggregateParamGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::DevelopmentActivityAggregateParamMetrics>>>,
}

#[model]
pub struct DevelopmentActivityAggregateQueryRequestClause {
    #[field(required)]
    pub predicates: Field<Vec<models::DevelopmentActivityAggregateQueryRequestPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DevelopmentActivityAggregateQueryRequestClauseType>>,
}

#[model]
pub struct DevelopmentActivityAggregateQueryRequestFilter {
    #[field(required)]
    pub clauses: Field<Vec<models::DevelopmentActivityAggregateQueryRequestClause>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DevelopmentActivityAggregateQueryRequestFilterType>>,
}

#[model]
pub struct DevelopmentActivityAggregateQueryRequestPredicate {
    #[field(required)]
    pub dimension: Field<Open<enums::DevelopmentActivityAggregateQueryRequestPredicateDimension>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct DevelopmentActivityAggregateQueryResponseData {
    #[field(format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<models::DevelopmentActivityAggregateQueryResponseMetric>>,
}

#[model]
pub struct DevelopmentActivityAggregateQueryResponseGroupedData {
    pub data: Field<Vec<models::DevelopmentActivityAggregateQueryResponseData>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct DevelopmentActivityAggregateQueryResponseMetric {
    pub metric: Field<Open<enums::DevelopmentActivityAggregateQueryResponseMetricMetric>>,
    pub stats: Field<Box<models::DevelopmentActivityAggregateQueryResponseStatistics>>,
}

#[model]
pub struct DevelopmentActivityAggregateQueryResponseStatistics {
    pub count: Field<i64>,
    pub max: Field<Decimal>,
    pub min: Field<Decimal>,
    pub sum: Field<Decimal>,
}

#[model]
pub struct DevelopmentActivityAggregateResponse {
    pub results: Field<Vec<models::DevelopmentActivityAggregateQueryResponseGroupedData>>,
}

#[model]
pub struct DevelopmentActivityListing {
    pub entities: Field<Vec<models::DevelopmentActivity>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
