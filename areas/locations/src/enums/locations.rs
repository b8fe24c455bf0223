// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum LocationCreateDefinitionState {
    Active = "active",
    Deleted = "deleted",
}

#[model]
pub enum LocationSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum LocationSearchCriteriaType {
    Exact = "EXACT",
    StartsWith = "STARTS_WITH",
    Contains = "CONTAINS",
    Regex = "REGEX",
    Term = "TERM",
    Terms = "TERMS",
    RequiredFields = "REQUIRED_FIELDS",
    MatchAll = "MATCH_ALL",
}

#[model]
pub enum LocationSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}

#[model]
pub enum LocationUpdateDefinitionState {
    Active = "active",
    Deleted = "deleted",
}
