// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct ContentModeration {
    pub categories: Field<Vec<String>>,
    #[field(required)]
    pub flag: Field<Open<enums::ContentModerationFlag>>,
}

#[model]
pub struct SocialMediaAggregateDataContainer {
    pub data: Field<Vec<models::SocialMediaStatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct SocialMediaAggregateMetricData {
    pub metric: Field<String>,
    pub qualifier: Field<String>,
    pub stats: Field<Box<models::SocialMediaStatisticalSummary>>,
}

#[model]
pub struct SocialMediaAsyncAggregateQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::SocialMediaAggregateDataContainer>>,
}

#[model]
pub struct SocialMediaAsyncAggregationQuery {
    pub filter: Field<Box<models::SocialMediaQueryFilter>>,
    pub granularity: Field<String>,
    pub group_by: Field<Vec<Open<enums::SocialMediaAsyncAggregationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::SocialMediaAsyncAggregationQueryMetrics>>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
}

#[model]
pub struct SocialMediaAsyncDetailQuery {
    pub filter: Field<Box<models::SocialMediaQueryFilter>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub order: Field<Open<enums::SocialMediaAsyncDetailQueryOrder>>,
    pub page_size: Field<i64>,
    pub time_zone: Field<String>,
}

#[model]
pub struct SocialMediaAsyncDetailQueryResponse {
    pub cursor: Field<String>,
    pub results: Field<Vec<models::SocialMediaDetailDataContainer>>,
}

#[model]
pub struct SocialMediaDetailDataContainer {
    pub interval: Field<String>,
    pub messages: Field<Vec<models::SocialMediaDetailMessageContainer>>,
}

#[model]
pub struct SocialMediaDetailMessageContainer {
    pub id: Field<String>,
    pub content_moderation: Field<Box<models::ContentModeration>>,
    pub escalation_info: Field<Box<models::SocialMediaMessageEscalationInfo>>,
    pub normalized_message: Field<Box<models::ConversationNormalizedMessage>>,
}

#[model]
pub struct SocialMediaMessageEscalationInfo {
    pub escalation_status: Field<Open<enums::SocialMediaMessageEscalationInfoEscalationStatus>>,
}

#[model]
pub struct SocialMediaQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::SocialMediaQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SocialMediaQueryClauseType>>,
}

#[model]
pub struct SocialMediaQueryFilter {
    pub clauses: Field<Vec<models::SocialMediaQueryClause>>,
    pub predicates: Field<Vec<models::SocialMediaQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SocialMediaQueryFilterType>>,
}

#[model]
pub struct SocialMediaQueryPredicate {
    pub dimension: Field<Open<enums::SocialMediaQueryPredicateDimension>>,
    pub operator: Field<Open<enums::SocialMediaQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::SocialMediaQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct SocialMediaStatisticalResponse {
    pub interval: Field<String>,
    pub metrics: Field<Vec<models::SocialMediaAggregateMetricData>>,
}

#[model]
pub struct SocialMediaStatisticalSummary {
    pub average: Field<Decimal>,
    pub count: Field<i64>,
    pub count_negative: Field<i64>,
    pub count_neutral: Field<i64>,
    pub count_positive: Field<i64>,
    pub count_unknown: Field<i64>,
    pub current: Field<Decimal>,
    pub denominator: Field<Decimal>,
    pub max: Field<Decimal>,
    pub min: Field<Decimal>,
    pub numerator: Field<Decimal>,
    pub p95: Field<i64>,
    pub p99: Field<i64>,
    pub ratio: Field<Decimal>,
    pub sum: Field<Decimal>,
    pub target: Field<Decimal>,
}
