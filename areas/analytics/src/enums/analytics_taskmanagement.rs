// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TaskManagementAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum TaskManagementAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum TaskManagementAggregateQueryPredicateDimension {
    AssigneeId = "assigneeId",
    CaseId = "caseId",
    DivisionId = "divisionId",
    ExternalTag = "externalTag",
    QueueId = "queueId",
    ReporterId = "reporterId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    StatusCategory = "statusCategory",
    StatusId = "statusId",
    TypeId = "typeId",
    UsedRouting = "usedRouting",
    UserId = "userId",
    WorkbinId = "workbinId",
    WorkitemId = "workitemId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum TaskManagementAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum TaskManagementAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum TaskManagementAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum TaskManagementAggregationQueryGroupBy {
    AssigneeId = "assigneeId",
    CaseId = "caseId",
    DivisionId = "divisionId",
    ExternalTag = "externalTag",
    QueueId = "queueId",
    ReporterId = "reporterId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    StatusCategory = "statusCategory",
    StatusId = "statusId",
    TypeId = "typeId",
    UsedRouting = "usedRouting",
    UserId = "userId",
    WorkbinId = "workbinId",
    WorkitemId = "workitemId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum TaskManagementAggregationQueryMetrics {
    NWorkitemsAcdCancelled = "nWorkitemsAcdCancelled",
    NWorkitemsAcdExpired = "nWorkitemsAcdExpired",
    NWorkitemsAcdStarted = "nWorkitemsAcdStarted",
    NWorkitemsAgentTransferred = "nWorkitemsAgentTransferred",
    NWorkitemsCreated = "nWorkitemsCreated",
    NWorkitemsDeclined = "nWorkitemsDeclined",
    NWorkitemsDeleted = "nWorkitemsDeleted",
    NWorkitemsDisconnected = "nWorkitemsDisconnected",
    NWorkitemsOffered = "nWorkitemsOffered",
    NWorkitemsOverSla = "nWorkitemsOverSla",
    NWorkitemsPurged = "nWorkitemsPurged",
    NWorkitemsQueueTransferred = "nWorkitemsQueueTransferred",
    NWorkitemsStatusChanged = "nWorkitemsStatusChanged",
    NWorkitemsTerminated = "nWorkitemsTerminated",
    NWorkitemsTimedout = "nWorkitemsTimedout",
    NWorkitemsTransferred = "nWorkitemsTransferred",
    NWorkitemsWrapupAdded = "nWorkitemsWrapupAdded",
    NWorkitemsWrapupRemoved = "nWorkitemsWrapupRemoved",
    OWorkitemsServiceLevel = "oWorkitemsServiceLevel",
    TWorkitemsAgentFocusComplete = "tWorkitemsAgentFocusComplete",
    TWorkitemsAlert = "tWorkitemsAlert",
    TWorkitemsAnswered = "tWorkitemsAnswered",
    TWorkitemsDirectAnswered = "tWorkitemsDirectAnswered",
    TWorkitemsFocus = "tWorkitemsFocus",
    TWorkitemsFocusComplete = "tWorkitemsFocusComplete",
    TWorkitemsHandled = "tWorkitemsHandled",
    TWorkitemsHeld = "tWorkitemsHeld",
    TWorkitemsHeldComplete = "tWorkitemsHeldComplete",
    TWorkitemsNotResponding = "tWorkitemsNotResponding",
    TWorkitemsParked = "tWorkitemsParked",
    TWorkitemsQueueAnswered = "tWorkitemsQueueAnswered",
    TWorkitemsStatus = "tWorkitemsStatus",
}

#[model]
pub enum TaskManagementAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum TaskManagementAggregationViewTarget {
    NWorkitemsAcdCancelled = "nWorkitemsAcdCancelled",
    NWorkitemsAcdExpired = "nWorkitemsAcdExpired",
    NWorkitemsAcdStarted = "nWorkitemsAcdStarted",
    NWorkitemsAgentTransferred = "nWorkitemsAgentTransferred",
    NWorkitemsCreated = "nWorkitemsCreated",
    NWorkitemsDeclined = "nWorkitemsDeclined",
    NWorkitemsDeleted = "nWorkitemsDeleted",
    NWorkitemsDisconnected = "nWorkitemsDisconnected",
    NWorkitemsOffered = "nWorkitemsOffered",
    NWorkitemsOverSla = "nWorkitemsOverSla",
    NWorkitemsPurged = "nWorkitemsPurged",
    NWorkitemsQueueTransferred = "nWorkitemsQueueTransferred",
    NWorkitemsStatusChanged = "nWorkitemsStatusChanged",
    NWorkitemsTerminated = "nWorkitemsTerminated",
    NWorkitemsTimedout = "nWorkitemsTimedout",
    NWorkitemsTransferred = "nWorkitemsTransferred",
    NWorkitemsWrapupAdded = "nWorkitemsWrapupAdded",
    NWorkitemsWrapupRemoved = "nWorkitemsWrapupRemoved",
    OWorkitemsServiceLevel = "oWorkitemsServiceLevel",
    TWorkitemsAgentFocusComplete = "tWorkitemsAgentFocusComplete",
    TWorkitemsAlert = "tWorkitemsAlert",
    TWorkitemsAnswered = "tWorkitemsAnswered",
    TWorkitemsDirectAnswered = "tWorkitemsDirectAnswered",
    TWorkitemsFocus = "tWorkitemsFocus",
    TWorkitemsFocusComplete = "tWorkitemsFocusComplete",
    TWorkitemsHandled = "tWorkitemsHandled",
    TWorkitemsHeld = "tWorkitemsHeld",
    TWorkitemsHeldComplete = "tWorkitemsHeldComplete",
    TWorkitemsNotResponding = "tWorkitemsNotResponding",
    TWorkitemsParked = "tWorkitemsParked",
    TWorkitemsQueueAnswered = "tWorkitemsQueueAnswered",
    TWorkitemsStatus = "tWorkitemsStatus",
}

#[model]
pub enum TaskManagementAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum TaskManagementAsyncAggregationQueryGroupBy {
    AssigneeId = "assigneeId",
    CaseId = "caseId",
    DivisionId = "divisionId",
    ExternalTag = "externalTag",
    QueueId = "queueId",
    ReporterId = "reporterId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    StatusCategory = "statusCategory",
    StatusId = "statusId",
    TypeId = "typeId",
    UsedRouting = "usedRouting",
    UserId = "userId",
    WorkbinId = "workbinId",
    WorkitemId = "workitemId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum TaskManagementAsyncAggregationQueryMetrics {
    NWorkitemsAcdCancelled = "nWorkitemsAcdCancelled",
    NWorkitemsAcdExpired = "nWorkitemsAcdExpired",
    NWorkitemsAcdStarted = "nWorkitemsAcdStarted",
    NWorkitemsAgentTransferred = "nWorkitemsAgentTransferred",
    NWorkitemsCreated = "nWorkitemsCreated",
    NWorkitemsDeclined = "nWorkitemsDeclined",
    NWorkitemsDeleted = "nWorkitemsDeleted",
    NWorkitemsDisconnected = "nWorkitemsDisconnected",
    NWorkitemsOffered = "nWorkitemsOffered",
    NWorkitemsOverSla = "nWorkitemsOverSla",
    NWorkitemsPurged = "nWorkitemsPurged",
    NWorkitemsQueueTransferred = "nWorkitemsQueueTransferred",
    NWorkitemsStatusChanged = "nWorkitemsStatusChanged",
    NWorkitemsTerminated = "nWorkitemsTerminated",
    NWorkitemsTimedout = "nWorkitemsTimedout",
    NWorkitemsTransferred = "nWorkitemsTransferred",
    NWorkitemsWrapupAdded = "nWorkitemsWrapupAdded",
    NWorkitemsWrapupRemoved = "nWorkitemsWrapupRemoved",
    OWorkitemsServiceLevel = "oWorkitemsServiceLevel",
    TWorkitemsAgentFocusComplete = "tWorkitemsAgentFocusComplete",
    TWorkitemsAlert = "tWorkitemsAlert",
    TWorkitemsAnswered = "tWorkitemsAnswered",
    TWorkitemsDirectAnswered = "tWorkitemsDirectAnswered",
    TWorkitemsFocus = "tWorkitemsFocus",
    TWorkitemsFocusComplete = "tWorkitemsFocusComplete",
    TWorkitemsHandled = "tWorkitemsHandled",
    TWorkitemsHeld = "tWorkitemsHeld",
    TWorkitemsHeldComplete = "tWorkitemsHeldComplete",
    TWorkitemsNotResponding = "tWorkitemsNotResponding",
    TWorkitemsParked = "tWorkitemsParked",
    TWorkitemsQueueAnswered = "tWorkitemsQueueAnswered",
    TWorkitemsStatus = "tWorkitemsStatus",
}

#[model]
pub enum TaskManagementObservationDataContainerMetric {
    OWorkitemsUnassigned = "oWorkitemsUnassigned",
    OWorkitemsAssigned = "oWorkitemsAssigned",
    OWorkitemsConnected = "oWorkitemsConnected",
    OWorkitemsParked = "oWorkitemsParked",
    OWorkitemsHeld = "oWorkitemsHeld",
    OWorkitemsAcdStarted = "oWorkitemsAcdStarted",
    OWorkitemsDeclined = "oWorkitemsDeclined",
    OWorkitemsIdle = "oWorkitemsIdle",
    OWorkitemsDisconnected = "oWorkitemsDisconnected",
    OWorkitemsAcdExpired = "oWorkitemsAcdExpired",
    OWorkitemsDue = "oWorkitemsDue",
    OWorkitemsOverDue = "oWorkitemsOverDue",
    OWorkitemOldestUnassigned = "oWorkitemOldestUnassigned",
    OWorkitemOldestAssigned = "oWorkitemOldestAssigned",
}

#[model]
pub enum TaskManagementObservationDataContainerQualifier {
    Hours24 = "Hours24",
    Hours72 = "Hours72",
}

#[model]
pub enum TaskManagementObservationGroupResultStatusCategory {
    Open = "Open",
    InProgress = "InProgress",
    Waiting = "Waiting",
    Closed = "Closed",
    Unknown = "Unknown",
}

#[model]
pub enum TaskManagementObservationPredicateDimension {
    QueueId = "queueId",
    TypeId = "typeId",
}

#[model]
pub enum TaskManagementObservationQueryExpands {
    Type = "type",
    Assignee = "assignee",
}

#[model]
pub enum TaskManagementObservationQueryGroupBy {
    QueueId = "queueId",
    TypeId = "typeId",
    AssigneeId = "assigneeId",
    StatusCategory = "statusCategory",
}

#[model]
pub enum TaskManagementQueryMetricName {
    OWorkitemsUnassigned = "oWorkitemsUnassigned",
    OWorkitemsAssigned = "oWorkitemsAssigned",
    OWorkitemsConnected = "oWorkitemsConnected",
    OWorkitemsParked = "oWorkitemsParked",
    OWorkitemsHeld = "oWorkitemsHeld",
    OWorkitemsAcdStarted = "oWorkitemsAcdStarted",
    OWorkitemsDeclined = "oWorkitemsDeclined",
    OWorkitemsIdle = "oWorkitemsIdle",
    OWorkitemsDisconnected = "oWorkitemsDisconnected",
    OWorkitemsAcdExpired = "oWorkitemsAcdExpired",
    OWorkitemsDue = "oWorkitemsDue",
    OWorkitemsOverDue = "oWorkitemsOverDue",
    OWorkitemOldestUnassigned = "oWorkitemOldestUnassigned",
    OWorkitemOldestAssigned = "oWorkitemOldestAssigned",
}

#[model]
pub enum TaskManagementQueryMetricQualifier {
    Hours24 = "Hours24",
    Hours72 = "Hours72",
}
