// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum EvaluationAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum EvaluationAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum EvaluationAggregateQueryPredicateDimension {
    AssigneeApplicable = "assigneeApplicable",
    AssigneeId = "assigneeId",
    CalibrationId = "calibrationId",
    ContextId = "contextId",
    ConversationId = "conversationId",
    ConversationStart = "conversationStart",
    DivisionId = "divisionId",
    EvaluationContextId = "evaluationContextId",
    EvaluationCreatedDate = "evaluationCreatedDate",
    EvaluationId = "evaluationId",
    EvaluationReleaseDate = "evaluationReleaseDate",
    EvaluatorId = "evaluatorId",
    FormId = "formId",
    MediaType = "mediaType",
    QueueId = "queueId",
    Released = "released",
    Rescored = "rescored",
    SystemSubmitted = "systemSubmitted",
    TeamId = "teamId",
    UserId = "userId",
}

#[model]
pub enum EvaluationAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum EvaluationAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum EvaluationAggregationQueryAlternateTimeDimension {
    ConversationStart = "conversationStart",
    EvaluationCreatedDate = "evaluationCreatedDate",
    EvaluationReleaseDate = "evaluationReleaseDate",
    EventTime = "eventTime",
}

#[model]
pub enum EvaluationAggregationQueryGroupBy {
    AssigneeApplicable = "assigneeApplicable",
    AssigneeId = "assigneeId",
    CalibrationId = "calibrationId",
    ContextId = "contextId",
    ConversationId = "conversationId",
    DivisionId = "divisionId",
    EvaluationContextId = "evaluationContextId",
    EvaluationId = "evaluationId",
    EvaluatorId = "evaluatorId",
    FormId = "formId",
    MediaType = "mediaType",
    QueueId = "queueId",
    Released = "released",
    Rescored = "rescored",
    SystemSubmitted = "systemSubmitted",
    TeamId = "teamId",
    UserId = "userId",
}

#[model]
pub enum EvaluationAggregationQueryMetrics {
    NEvaluations = "nEvaluations",
    NEvaluationsDeleted = "nEvaluationsDeleted",
    NEvaluationsRescored = "nEvaluationsRescored",
    OTotalCriticalScore = "oTotalCriticalScore",
    OTotalScore = "oTotalScore",
}

#[model]
pub enum EvaluationAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum EvaluationAggregationViewTarget {
    NEvaluations = "nEvaluations",
    NEvaluationsDeleted = "nEvaluationsDeleted",
    NEvaluationsRescored = "nEvaluationsRescored",
    OTotalCriticalScore = "oTotalCriticalScore",
    OTotalScore = "oTotalScore",
}

#[model]
pub enum EvaluationAsyncAggregationQueryAlternateTimeDimension {
    ConversationStart = "conversationStart",
    EvaluationCreatedDate = "evaluationCreatedDate",
    EvaluationReleaseDate = "evaluationReleaseDate",
    EventTime = "eventTime",
}

#[model]
pub enum EvaluationAsyncAggregationQueryGroupBy {
    AssigneeApplicable = "assigneeApplicable",
    AssigneeId = "assigneeId",
    CalibrationId = "calibrationId",
    ContextId = "contextId",
    ConversationId = "conversationId",
    DivisionId = "divisionId",
    EvaluationContextId = "evaluationContextId",
    EvaluationId = "evaluationId",
    EvaluatorId = "evaluatorId",
    FormId = "formId",
    MediaType = "mediaType",
    QueueId = "queueId",
    Released = "released",
    Rescored = "rescored",
    SystemSubmitted = "systemSubmitted",
    TeamId = "teamId",
    UserId = "userId",
}

#[model]
pub enum EvaluationAsyncAggregationQueryMetrics {
    NEvaluations = "nEvaluations",
    NEvaluationsDeleted = "nEvaluationsDeleted",
    NEvaluationsRescored = "nEvaluationsRescored",
    OTotalCriticalScore = "oTotalCriticalScore",
    OTotalScore = "oTotalScore",
}
