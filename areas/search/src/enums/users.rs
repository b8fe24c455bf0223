// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum UserSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum UserSearchCriteriaType {
    Exact = "EXACT",
    StartsWith = "STARTS_WITH",
    Contains = "CONTAINS",
    Regex = "REGEX",
    Term = "TERM",
    Terms = "TERMS",
    RequiredFields = "REQUIRED_FIELDS",
    MatchAll = "MATCH_ALL",
    QueryString = "QUERY_STRING",
    Range = "RANGE",
    LessThan = "LESS_THAN",
    LessThanEqualTo = "LESS_THAN_EQUAL_TO",
    GreaterThan = "GREATER_THAN",
    GreaterThanEqualTo = "GREATER_THAN_EQUAL_TO",
}

#[model]
pub enum UserSearchRequestIntegrationPresenceSource {
    MicrosoftTeams = "MicrosoftTeams",
    ZoomPhone = "ZoomPhone",
    EightByEight = "EightByEight",
}

#[model]
pub enum UserSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}
