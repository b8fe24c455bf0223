// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TranscriptSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum TranscriptSearchCriteriaType {
    Exact = "EXACT",
    ExactPhrase = "EXACT_PHRASE",
    Phrase = "PHRASE",
    DateRange = "DATE_RANGE",
    Range = "RANGE",
    GreaterThan = "GREATER_THAN",
    LessThan = "LESS_THAN",
    RequiredFields = "REQUIRED_FIELDS",
}

#[model]
pub enum TranscriptSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}
