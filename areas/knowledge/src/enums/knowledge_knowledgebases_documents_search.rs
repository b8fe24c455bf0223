// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeDocumentSearchQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
    Suggestion = "Suggestion",
}

#[model]
pub enum KnowledgeDocumentSearchRequestAnswerMode {
    AnswerHighlight = "AnswerHighlight",
    AnswerGeneration = "AnswerGeneration",
}

#[model]
pub enum KnowledgeDocumentSearchRequestQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
    Suggestion = "Suggestion",
}

#[model]
pub enum KnowledgeDocumentSearchRequestSortBy {
    ConfidenceScore = "ConfidenceScore",
    DateCreated = "DateCreated",
    DateModified = "DateModified",
    CategoryName = "CategoryName",
    LabelName = "LabelName",
}

#[model]
pub enum KnowledgeDocumentSearchRequestSortOrder {
    Asc = "Asc",
    Desc = "Desc",
}

#[model]
pub enum KnowledgeSearchDocumentResponseState {
    Draft = "Draft",
    Published = "Published",
    Archived = "Archived",
}
