// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeDocumentFeedbackQueryType {
    Unknown = "Unknown",
    Article = "Article",
    AutoSearch = "AutoSearch",
    Category = "Category",
    ManualSearch = "ManualSearch",
    Recommendation = "Recommendation",
    Suggestion = "Suggestion",
    ExpandedArticle = "ExpandedArticle",
}

#[model]
pub enum KnowledgeDocumentFeedbackRating {
    Negative = "Negative",
    Positive = "Positive",
}

#[model]
pub enum KnowledgeDocumentFeedbackReason {
    DocumentContent = "DocumentContent",
    SearchResults = "SearchResults",
}

#[model]
pub enum KnowledgeDocumentFeedbackState {
    Draft = "Draft",
    Final = "Final",
}

#[model]
pub enum KnowledgeDocumentFeedbackSurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}

#[model]
pub enum KnowledgeDocumentFeedbackResponseQueryType {
    Unknown = "Unknown",
    Article = "Article",
    AutoSearch = "AutoSearch",
    Category = "Category",
    ManualSearch = "ManualSearch",
    Recommendation = "Recommendation",
    Suggestion = "Suggestion",
    ExpandedArticle = "ExpandedArticle",
}

#[model]
pub enum KnowledgeDocumentFeedbackResponseRating {
    Negative = "Negative",
    Positive = "Positive",
}

#[model]
pub enum KnowledgeDocumentFeedbackResponseReason {
    DocumentContent = "DocumentContent",
    SearchResults = "SearchResults",
}

#[model]
pub enum KnowledgeDocumentFeedbackResponseState {
    Draft = "Draft",
    Final = "Final",
}

#[model]
pub enum KnowledgeDocumentFeedbackResponseSurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}

#[model]
pub enum KnowledgeDocumentFeedbackUpdateRequestRating {
    Negative = "Negative",
    Positive = "Positive",
}

#[model]
pub enum KnowledgeDocumentFeedbackUpdateRequestReason {
    DocumentContent = "DocumentContent",
    SearchResults = "SearchResults",
}

#[model]
pub enum KnowledgeDocumentFeedbackUpdateRequestState {
    Draft = "Draft",
    Final = "Final",
}
