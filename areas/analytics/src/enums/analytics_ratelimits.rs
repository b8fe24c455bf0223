// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum RateLimitAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum RateLimitAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum RateLimitAggregateQueryPredicateDimension {
    CorrelationId = "correlationId",
    EntityId = "entityId",
    LimitName = "limitName",
    Max = "max",
    Namespace = "namespace",
    TimeUnit = "timeUnit",
    UserId = "userId",
}

#[model]
pub enum RateLimitAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum RateLimitAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum RateLimitAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum RateLimitAggregationQueryGroupBy {
    CorrelationId = "correlationId",
    EntityId = "entityId",
    LimitName = "limitName",
    Max = "max",
    Namespace = "namespace",
    TimeUnit = "timeUnit",
    UserId = "userId",
}

#[model]
pub enum RateLimitAggregationQueryMetrics {
    ORateLimitRecorded = "oRateLimitRecorded",
}

#[model]
pub enum RateLimitAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum RateLimitAggregationViewTarget {
    ORateLimitRecorded = "oRateLimitRecorded",
}
