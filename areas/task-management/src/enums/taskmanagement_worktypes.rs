// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WorkitemDateBasedConditionAttribute {
    DateDue = "dateDue",
    DateExpires = "dateExpires",
    Ttl = "ttl",
    DateCreated = "dateCreated",
}

#[model]
pub enum WorkitemDateBasedConditionUpdateAttribute {
    DateDue = "dateDue",
    DateExpires = "dateExpires",
    Ttl = "ttl",
    DateCreated = "dateCreated",
}

#[model]
pub enum WorkitemDateBasedRuleType {
    OnCreate = "OnCreate",
    OnAttributeChange = "OnAttributeChange",
    Date = "Date",
}

#[model]
pub enum WorkitemOnAttributeChangeConditionAttribute {
    StatusId = "statusId",
}

#[model]
pub enum WorkitemOnAttributeChangeConditionUpdateAttribute {
    StatusId = "statusId",
}

#[model]
pub enum WorkitemOnAttributeChangeRuleType {
    OnCreate = "OnCreate",
    OnAttributeChange = "OnAttributeChange",
    Date = "Date",
}

#[model]
pub enum WorkitemOnCreateRuleType {
    OnCreate = "OnCreate",
    OnAttributeChange = "OnAttributeChange",
    Date = "Date",
}

#[model]
pub enum WorkitemRuleActionType {
    LaunchFlow = "LaunchFlow",
}

#[model]
pub enum WorkitemStatusCategory2 {
    Open = "Open",
    InProgress = "InProgress",
    Waiting = "Waiting",
    Closed = "Closed",
    Unknown = "Unknown",
}

#[model]
pub enum WorkitemStatusCreateCategory {
    Open = "Open",
    InProgress = "InProgress",
    Waiting = "Waiting",
    Closed = "Closed",
    Unknown = "Unknown",
}

#[model]
pub enum WorktypeQueryRequestExpands {
    Schema = "schema",
}

#[model]
pub enum WorktypeQueryRequestSelect {
    Count = "Count",
}

#[model]
pub enum WorktypeQuerySortName {
    DateModified = "dateModified",
    Name = "name",
}
