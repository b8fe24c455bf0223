// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SearchAggregationOrder {
    ValueDesc = "VALUE_DESC",
    ValueAsc = "VALUE_ASC",
    CountDesc = "COUNT_DESC",
    CountAsc = "COUNT_ASC",
}

#[model]
pub enum SearchAggregationType {
    Count = "COUNT",
    Sum = "SUM",
    Average = "AVERAGE",
    Term = "TERM",
    Contains = "CONTAINS",
    StartsWith = "STARTS_WITH",
    EndsWith = "ENDS_WITH",
}

#[model]
pub enum SearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum SearchCriteriaType {
    Exact = "EXACT",
    Contains = "CONTAINS",
    StartsWith = "STARTS_WITH",
    RequiredFields = "REQUIRED_FIELDS",
    Range = "RANGE",
    DateRange = "DATE_RANGE",
    LessThan = "LESS_THAN",
    LessThanEqualTo = "LESS_THAN_EQUAL_TO",
    GreaterThan = "GREATER_THAN",
    GreaterThanEqualTo = "GREATER_THAN_EQUAL_TO",
    Simple = "SIMPLE",
    Term = "TERM",
    Terms = "TERMS",
    QueryString = "QUERY_STRING",
    MatchAll = "MATCH_ALL",
    Regex = "REGEX",
}

#[model]
pub enum SearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}

#[model]
pub enum SuggestSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}
