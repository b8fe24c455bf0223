// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FlowExecutionAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowExecutionAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowExecutionAggregateQueryPredicateDimension {
    DivisionId = "divisionId",
    FlowId = "flowId",
    FlowObjectId = "flowObjectId",
    FlowVersion = "flowVersion",
}

#[model]
pub enum FlowExecutionAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum FlowExecutionAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum FlowExecutionAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum FlowExecutionAggregationQueryGroupBy {
    DivisionId = "divisionId",
    FlowId = "flowId",
    FlowObjectId = "flowObjectId",
    FlowVersion = "flowVersion",
}

#[model]
pub enum FlowExecutionAggregationQueryMetrics {
    NFlowExecutions = "nFlowExecutions",
}

#[model]
pub enum FlowExecutionAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum FlowExecutionAggregationViewTarget {
    NFlowExecutions = "nFlowExecutions",
}

#[model]
pub enum FlowExecutionAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum FlowExecutionAsyncAggregationQueryGroupBy {
    DivisionId = "divisionId",
    FlowId = "flowId",
    FlowObjectId = "flowObjectId",
    FlowVersion = "flowVersion",
}

#[model]
pub enum FlowExecutionAsyncAggregationQueryMetrics {
    NFlowExecutions = "nFlowExecutions",
}
