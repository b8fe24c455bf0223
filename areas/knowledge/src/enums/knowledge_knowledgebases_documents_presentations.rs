// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeDocumentPresentationQueryType {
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
pub enum KnowledgeDocumentPresentationSurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}
