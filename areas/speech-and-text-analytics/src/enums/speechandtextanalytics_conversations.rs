// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConversationCategoryInteractionType {
    Voice = "Voice",
    Digital = "Digital",
    All = "All",
}

#[model]
pub enum ConversationInsightType {
    Reason = "Reason",
    Resolution = "Resolution",
    ActionItem = "ActionItem",
}

#[model]
pub enum ConversationMetricsSentimentTrendClass {
    NotCalculated = "NotCalculated",
    Declining = "Declining",
    SlightlyDeclining = "SlightlyDeclining",
    NoChange = "NoChange",
    SlightlyImproving = "SlightlyImproving",
    Improving = "Improving",
}

#[model]
pub enum SpeechTextAnalyticsConversationSummaryMediaType {
    Unknown = "Unknown",
    Message = "Message",
    Call = "Call",
    Email = "Email",
}

#[model]
pub enum SpeechTextAnalyticsConversationSummarySummaryType {
    Conversation = "Conversation",
    Agent = "Agent",
    VirtualAgent = "VirtualAgent",
}
