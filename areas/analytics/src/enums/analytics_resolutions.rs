// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ResolutionAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ResolutionAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ResolutionAggregateQueryPredicateDimension {
    ConversationId = "conversationId",
    ExternalContactId = "externalContactId",
    MediaType = "mediaType",
    QueueId = "queueId",
    RequestedRouting = "requestedRouting",
    UsedRouting = "usedRouting",
    UserId = "userId",
    WrapUpDate = "wrapUpDate",
}

#[model]
pub enum ResolutionAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum ResolutionAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum ResolutionAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
    WrapUpDate = "wrapUpDate",
}

#[model]
pub enum ResolutionAggregationQueryGroupBy {
    ConversationId = "conversationId",
    ExternalContactId = "externalContactId",
    MediaType = "mediaType",
    QueueId = "queueId",
    RequestedRouting = "requestedRouting",
    UsedRouting = "usedRouting",
    UserId = "userId",
}

#[model]
pub enum ResolutionAggregationQueryMetrics {
    NNextContactAvoided = "nNextContactAvoided",
}

#[model]
pub enum ResolutionAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum ResolutionAggregationViewTarget {
    NNextContactAvoided = "nNextContactAvoided",
}

#[model]
pub enum ResolutionAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
    WrapUpDate = "wrapUpDate",
}

#[model]
pub enum ResolutionAsyncAggregationQueryGroupBy {
    ConversationId = "conversationId",
    ExternalContactId = "externalContactId",
    MediaType = "mediaType",
    QueueId = "queueId",
    RequestedRouting = "requestedRouting",
    UsedRouting = "usedRouting",
    UserId = "userId",
}

#[model]
pub enum ResolutionAsyncAggregationQueryMetrics {
    NNextContactAvoided = "nNextContactAvoided",
}
