// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FeedbackRelevance {
    Unknown = "Unknown",
    Relevant = "Relevant",
    Irrelevant = "Irrelevant",
}

#[model]
pub enum SuggestionState {
    Suggested = "Suggested",
    Accepted = "Accepted",
    Dismissed = "Dismissed",
    Failed = "Failed",
    Rated = "Rated",
}

#[model]
pub enum SuggestionTriggerType {
    Unknown = "Unknown",
    Fallback = "Fallback",
    ConversationStart = "ConversationStart",
    ConversationTransfer = "ConversationTransfer",
    ConversationEnd = "ConversationEnd",
    Intent = "Intent",
}

#[model]
pub enum SuggestionType {
    Faq = "Faq",
    Article = "Article",
    KnowledgeArticle = "KnowledgeArticle",
    KnowledgeSearch = "KnowledgeSearch",
    CannedResponse = "CannedResponse",
    Script = "Script",
    SuggestedKnowledgeAnswer = "SuggestedKnowledgeAnswer",
    ThirdPartySuggestion = "ThirdPartySuggestion",
}

#[model]
pub enum SuggestionContextMediaType {
    Message = "Message",
    Voice = "Voice",
    Unknown = "Unknown",
}

#[model]
pub enum SuggestionEngagementEngagementType {
    Dismissed = "Dismissed",
    Copied = "Copied",
    Opened = "Opened",
    Feedback = "Feedback",
}

#[model]
pub enum SuggestionFeedbackRating {
    Negative = "Negative",
    Positive = "Positive",
}
