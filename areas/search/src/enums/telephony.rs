// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SiteSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum SiteSearchCriteriaType {
    Exact = "EXACT",
    Contains = "CONTAINS",
}

#[model]
pub enum SiteSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}
