// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActionAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ActionAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ActionAggregateQueryPredicateDimension {
    ActionCategory = "actionCategory",
    ActionId = "actionId",
    ActionName = "actionName",
    CorrelationId = "correlationId",
    ErrorType = "errorType",
    IntegrationId = "integrationId",
    IntegrationName = "integrationName",
    ResponseStatus = "responseStatus",
}

#[model]
pub enum ActionAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum ActionAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum ActionAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum ActionAggregationQueryGroupBy {
    ActionCategory = "actionCategory",
    ActionId = "actionId",
    ActionName = "actionName",
    CorrelationId = "correlationId",
    ErrorType = "errorType",
    IntegrationId = "integrationId",
    IntegrationName = "integrationName",
    ResponseStatus = "responseStatus",
}

#[model]
pub enum ActionAggregationQueryMetrics {
    TTotalExecution = "tTotalExecution",
}

#[model]
pub enum ActionAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum ActionAggregationViewTarget {
    TTotalExecution = "tTotalExecution",
}

#[model]
pub enum ActionAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum ActionAsyncAggregationQueryGroupBy {
    ActionCategory = "actionCategory",
    ActionId = "actionId",
    ActionName = "actionName",
    CorrelationId = "correlationId",
    ErrorType = "errorType",
    IntegrationId = "integrationId",
    IntegrationName = "integrationName",
    ResponseStatus = "responseStatus",
}

#[model]
pub enum ActionAsyncAggregationQueryMetrics {
    TTotalExecution = "tTotalExecution",
}
