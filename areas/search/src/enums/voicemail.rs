// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum VoicemailSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum VoicemailSearchCriteriaType {
    Exact = "EXACT",
    StartsWith = "STARTS_WITH",
    Contains = "CONTAINS",
    Regex = "REGEX",
    Term = "TERM",
    Terms = "TERMS",
    RequiredFields = "REQUIRED_FIELDS",
    MatchAll = "MATCH_ALL",
    DateRange = "DATE_RANGE",
}

#[model]
pub enum VoicemailSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}
