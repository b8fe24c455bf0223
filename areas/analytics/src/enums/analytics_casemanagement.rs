// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CaseManagementAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum CaseManagementAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum CaseManagementAggregateQueryPredicateDimension {
    AssociationType = "associationType",
    CaseId = "caseId",
    CaseplanId = "caseplanId",
    ConversationId = "conversationId",
    CustomerIntentId = "customerIntentId",
    DivisionId = "divisionId",
    OwnerId = "ownerId",
    Priority = "priority",
    StageId = "stageId",
    Status = "status",
    StepId = "stepId",
    WorkitemId = "workitemId",
}

#[model]
pub enum CaseManagementAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum CaseManagementAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum CaseManagementAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum CaseManagementAggregationQueryGroupBy {
    AssociationType = "associationType",
    CaseId = "caseId",
    CaseplanId = "caseplanId",
    ConversationId = "conversationId",
    CustomerIntentId = "customerIntentId",
    DivisionId = "divisionId",
    OwnerId = "ownerId",
    Priority = "priority",
    StageId = "stageId",
    Status = "status",
    StepId = "stepId",
    WorkitemId = "workitemId",
}

#[model]
pub enum CaseManagementAggregationQueryMetrics {
    NCaseAssociationsCreated = "nCaseAssociationsCreated",
    NCasesDeleted = "nCasesDeleted",
    NCasesOpened = "nCasesOpened",
    NCasesOverSla = "nCasesOverSla",
    NCasesPurged = "nCasesPurged",
    NCasesStatusChanged = "nCasesStatusChanged",
    NCasesTerminated = "nCasesTerminated",
    OCasesServiceLevel = "oCasesServiceLevel",
    TCasesResolved = "tCasesResolved",
    TCasesStatus = "tCasesStatus",
}

#[model]
pub enum CaseManagementAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum CaseManagementAggregationViewTarget {
    NCaseAssociationsCreated = "nCaseAssociationsCreated",
    NCasesDeleted = "nCasesDeleted",
    NCasesOpened = "nCasesOpened",
    NCasesOverSla = "nCasesOverSla",
    NCasesPurged = "nCasesPurged",
    NCasesStatusChanged = "nCasesStatusChanged",
    NCasesTerminated = "nCasesTerminated",
    OCasesServiceLevel = "oCasesServiceLevel",
    TCasesResolved = "tCasesResolved",
    TCasesStatus = "tCasesStatus",
}

#[model]
pub enum CaseManagementAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum CaseManagementAsyncAggregationQueryGroupBy {
    AssociationType = "associationType",
    CaseId = "caseId",
    CaseplanId = "caseplanId",
    ConversationId = "conversationId",
    CustomerIntentId = "customerIntentId",
    DivisionId = "divisionId",
    OwnerId = "ownerId",
    Priority = "priority",
    StageId = "stageId",
    Status = "status",
    StepId = "stepId",
    WorkitemId = "workitemId",
}

#[model]
pub enum CaseManagementAsyncAggregationQueryMetrics {
    NCaseAssociationsCreated = "nCaseAssociationsCreated",
    NCasesDeleted = "nCasesDeleted",
    NCasesOpened = "nCasesOpened",
    NCasesOverSla = "nCasesOverSla",
    NCasesPurged = "nCasesPurged",
    NCasesStatusChanged = "nCasesStatusChanged",
    NCasesTerminated = "nCasesTerminated",
    OCasesServiceLevel = "oCasesServiceLevel",
    TCasesResolved = "tCasesResolved",
    TCasesStatus = "tCasesStatus",
}
