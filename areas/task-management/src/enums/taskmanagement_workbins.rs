// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WorkbinQueryRequestSelect {
    Count = "Count",
}

#[model]
pub enum WorkbinQuerySortName {
    DateModified = "dateModified",
    Name = "name",
}

#[model]
pub enum WorkitemFilterOperator {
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
pub enum WorkitemFilterType {
    String = "String",
    Int = "Int",
}
