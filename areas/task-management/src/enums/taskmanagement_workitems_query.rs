// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WorkitemQueryJobCreateExpands {
    Type = "type",
    Workbin = "workbin",
    Status = "status",
    Assignee = "assignee",
    Reporter = "reporter",
    Queue = "queue",
    Case = "case",
    ExternalContact = "externalContact",
}

#[model]
pub enum WorkitemQueryJobFilterOperator {
    Eq = "EQ",
    Neq = "NEQ",
    Gt = "GT",
    Lt = "LT",
    Gte = "GTE",
    Lte = "LTE",
    In = "IN",
    Contains = "CONTAINS",
    Between = "BETWEEN",
    BeginsWith = "BEGINS_WITH",
}

#[model]
pub enum WorkitemQueryJobQueryFiltersName {
    CustomFields = "customFields",
}

#[model]
pub enum WorkitemQueryJobQueryFiltersOperator {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum WorkitemQueryJobQueryFiltersCriteriaOperator {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum WorkitemQueryJobQueryFiltersPredicateOperator {
    Eq = "EQ",
    Neq = "NEQ",
    Gt = "GT",
    Lt = "LT",
    Gte = "GTE",
    Lte = "LTE",
    In = "IN",
    Contains = "CONTAINS",
    Between = "BETWEEN",
    BeginsWith = "BEGINS_WITH",
    Exists = "EXISTS",
}

#[model]
pub enum WorkitemQueryJobResponseState {
    Queued = "Queued",
    Running = "Running",
    Succeeded = "Succeeded",
    Failed = "Failed",
}

#[model]
pub enum WorkitemQueryJobSortName {
    DateDue = "dateDue",
    DateCreated = "dateCreated",
    Priority = "priority",
}

#[model]
pub enum WorkitemQueryPostRequestExpands {
    Type = "type",
    Workbin = "workbin",
    Status = "status",
    Assignee = "assignee",
    Reporter = "reporter",
    Queue = "queue",
    Case = "case",
    ExternalContact = "externalContact",
}

#[model]
pub enum WorkitemQueryPostRequestSelect {
    Count = "Count",
}

#[model]
pub enum WorkitemQuerySortName {
    DateDue = "dateDue",
    Priority = "priority",
}
