// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TeamSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum TeamSearchCriteriaType {
    Exact = "EXACT",
    StartsWith = "STARTS_WITH",
}

#[model]
pub enum TeamSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}
