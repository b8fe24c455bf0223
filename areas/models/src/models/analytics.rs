// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AggregateMetricData {
    pub metric: Field<String>,
    pub qualifier: Field<String>,
    pub stats: Field<Box<models::StatisticalSummary>>,
}

#[model]
pub struct AggregateViewData {
    pub name: Field<String>,
    pub stats: Field<Box<models::StatisticalSummary>>,
}

#[model]
pub struct AsyncConversationQuery {
    pub conversation_filters: Field<Vec<models::ConversationDetailQueryFilter>>,
    pub evaluation_filters: Field<Vec<models::EvaluationDetailQueryFilter>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub limit: Field<i64>,
    pub order: Field<Open<enums::AsyncConversationQueryOrder>>,
    pub order_by: Field<Open<enums::AsyncConversationQueryOrderBy>>,
    pub resolution_filters: Field<Vec<models::ResolutionDetailQueryFilter>>,
    pub segment_filters: Field<Vec<models::SegmentDetailQueryFilter>>,
    pub start_of_day_interval_matching: Field<bool>,
    pub survey_filters: Field<Vec<models::SurveyDetailQueryFilter>>,
}

#[model]
pub struct AsyncQueryResponse {
    pub job_id: Field<String>,
}

#[model]
pub struct AsyncQueryStatus {
    pub completion_date: Field<Timestamp>,
    pub error_message: Field<String>,
    pub expiration_date: Field<Timestamp>,
    pub state: Field<Open<enums::AsyncQueryStatusState>>,
    pub submission_date: Field<Timestamp>,
}

#[model]
pub struct ConversationDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::ConversationDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationDetailQueryClauseType>>,
}

#[model]
pub struct ConversationDetailQueryFilter {
    pub clauses: Field<Vec<models::ConversationDetailQueryClause>>,
    pub predicates: Field<Vec<models::ConversationDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationDetailQueryFilterType>>,
}

#[model]
pub struct ConversationDetailQueryPredicate {
    pub dimension: Field<Open<enums::ConversationDetailQueryPredicateDimension>>,
    pub metric: Field<Open<enums::ConversationDetailQueryPredicateMetric>>,
    pub operator: Field<Open<enums::ConversationDetailQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::ConversationDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct Cursors {
    pub after: Field<String>,
    pub before: Field<String>,
}

#[model]
pub struct Entity {
    #[field(read_only)]
    pub id: Field<String>,
}

#[model]
pub struct EvaluationAggregateDataContainer {
    pub data: Field<Vec<models::StatisticalResponse>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct EvaluationAggregateQueryResponse {
    pub results: Field<Vec<models::EvaluationAggregateDataContainer>>,
}

#[model]
pub struct EvaluationDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::EvaluationDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::EvaluationDetailQueryClauseType>>,
}

#[model]
pub struct EvaluationDetailQueryFilter {
    pub clauses: Field<Vec<models::EvaluationDetailQueryClause>>,
    pub predicates: Field<Vec<models::EvaluationDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::EvaluationDetailQueryFilterType>>,
}

#[model]
pub struct EvaluationDetailQueryPredicate {
    pub dimension: Field<Open<enums::EvaluationDetailQueryPredicateDimension>>,
    pub metric: Field<Open<enums::EvaluationDetailQueryPredicateMetric>>,
    pub operator: Field<Open<enums::EvaluationDetailQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::EvaluationDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct NumericRange {
    pub gt: Field<Decimal>,
    pub gte: Field<Decimal>,
    pub lt: Field<Decimal>,
    pub lte: Field<Decimal>,
}

#[model]
pub struct ResolutionDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::ResolutionDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ResolutionDetailQueryClauseType>>,
}

#[model]
pub struct ResolutionDetailQueryFilter {
    pub clauses: Field<Vec<models::ResolutionDetailQueryClause>>,
    pub predicates: Field<Vec<models::ResolutionDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::ResolutionDetailQueryFilterType>>,
}

#[model]
pub struct ResolutionDetailQueryPredicate {
    pub metric: Field<Open<enums::ResolutionDetailQueryPredicateMetric>>,
    pub operator: Field<Open<enums::ResolutionDetailQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::ResolutionDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct SegmentDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::SegmentDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SegmentDetailQueryClauseType>>,
}

#[model]
pub struct SegmentDetailQueryFilter {
    pub clauses: Field<Vec<models::SegmentDetailQueryClause>>,
    pub predicates: Field<Vec<models::SegmentDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SegmentDetailQueryFilterType>>,
}

#[model]
pub struct SegmentDetailQueryPredicate {
    pub dimension: Field<Open<enums::SegmentDetailQueryPredicateDimension>>,
    pub metric: Field<Open<enums::SegmentDetailQueryPredicateMetric>>,
    pub operator: Field<Open<enums::SegmentDetailQueryPredicateOperator>>,
    pub property: Field<String>,
    pub property_type: Field<Open<enums::SegmentDetailQueryPredicatePropertyType>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::SegmentDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct StatisticalResponse {
    pub interval: Field<String>,
    pub metrics: Field<Vec<models::AggregateMetricData>>,
    pub views: Field<Vec<models::AggregateViewData>>,
}

#[model]
pub struct StatisticalSummary {
    pub calculated_metric_value: Field<i64>,
    pub count: Field<i64>,
    pub count_negative: Field<i64>,
    pub count_positive: Field<i64>,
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

#[model]
pub struct SurveyDetailQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::SurveyDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SurveyDetailQueryClauseType>>,
}

#[model]
pub struct SurveyDetailQueryFilter {
    pub clauses: Field<Vec<models::SurveyDetailQueryClause>>,
    pub predicates: Field<Vec<models::SurveyDetailQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SurveyDetailQueryFilterType>>,
}

#[model]
pub struct SurveyDetailQueryPredicate {
    pub dimension: Field<Open<enums::SurveyDetailQueryPredicateDimension>>,
    pub metric: Field<Open<enums::SurveyDetailQueryPredicateMetric>>,
    pub operator: Field<Open<enums::SurveyDetailQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::SurveyDetailQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct TextBotUserAgent {
    #[field(required)]
    pub name: Field<Open<enums::TextBotUserAgentName>>,
}

#[model]
pub struct UserReferenceWithName {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorktypeReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
