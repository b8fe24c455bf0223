// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DocumentationSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum DocumentationSearchCriteriaType {
    Exact = "EXACT",
    StartsWith = "STARTS_WITH",
    Contains = "CONTAINS",
    Term = "TERM",
    Terms = "TERMS",
    MatchAll = "MATCH_ALL",
    Simple = "SIMPLE",
    QueryString = "QUERY_STRING",
    MultiMatch = "MULTI_MATCH",
}

#[model]
pub enum DocumentationSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}

#[model]
pub enum GKNDocumentationSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum GKNDocumentationSearchCriteriaType {
    Simple = "SIMPLE",
}

#[model]
pub enum GKNDocumentationSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}
