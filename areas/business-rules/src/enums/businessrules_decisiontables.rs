// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DecisionTableLatestVersionStatus {
    Draft = "Draft",
    Published = "Published",
    Error = "Error",
    Preparing = "Preparing",
    Superseded = "Superseded",
}

#[model]
pub enum DecisionTableColumnDefaultRowValueSpecial {
    Wildcard = "Wildcard",
    Null = "Null",
    Empty = "Empty",
    CurrentTime = "CurrentTime",
}

#[model]
pub enum DecisionTableInputColumnExpressionComparator {
    Equals = "Equals",
    NotEquals = "NotEquals",
    GreaterThan = "GreaterThan",
    GreaterThanOrEquals = "GreaterThanOrEquals",
    LessThan = "LessThan",
    LessThanOrEquals = "LessThanOrEquals",
    StartsWith = "StartsWith",
    NotStartsWith = "NotStartsWith",
    EndsWith = "EndsWith",
    NotEndsWith = "NotEndsWith",
    Contains = "Contains",
    NotContains = "NotContains",
    ContainsAny = "ContainsAny",
    NotContainsAny = "NotContainsAny",
    ContainsAll = "ContainsAll",
    NotContainsAll = "NotContainsAll",
    ContainsExactly = "ContainsExactly",
    NotContainsExactly = "NotContainsExactly",
    ContainsSequence = "ContainsSequence",
    NotContainsSequence = "NotContainsSequence",
    IsSubset = "IsSubset",
    NotIsSubset = "NotIsSubset",
    IsSubsequence = "IsSubsequence",
    NotIsSubsequence = "NotIsSubsequence",
}

#[model]
pub enum DecisionTableVersionStatus {
    Draft = "Draft",
    Published = "Published",
    Error = "Error",
    Preparing = "Preparing",
    Superseded = "Superseded",
}
