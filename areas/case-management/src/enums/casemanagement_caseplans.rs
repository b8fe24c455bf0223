// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CaseplanVersionState {
    Copying = "Copying",
    Draft = "Draft",
    Published = "Published",
}

#[model]
pub enum CaseplanCreateResponseVersionState {
    Copying = "Copying",
    Draft = "Draft",
    Published = "Published",
}

#[model]
pub enum CaseplanFilterOperator {
    In = "IN",
    Contains = "CONTAINS",
    BeginsWith = "BEGINS_WITH",
}

#[model]
pub enum CaseplanQueryRequestNameSearchType {
    BeginsWith = "BEGINS_WITH",
    Contains = "CONTAINS",
}

#[model]
pub enum StepplanActivityType {
    Unknown = "Unknown",
    None = "None",
    Workitem = "Workitem",
}

#[model]
pub enum StepplanUpdateActivityType {
    Unknown = "Unknown",
    None = "None",
    Workitem = "Workitem",
}
