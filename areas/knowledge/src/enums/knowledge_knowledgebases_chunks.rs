// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DocumentQueryOperator {
    Or = "Or",
    And = "And",
}

#[model]
pub enum DocumentQueryClauseOperator {
    Or = "Or",
    And = "And",
}

#[model]
pub enum DocumentQueryPredicateFields {
    Alternatives = "alternatives",
    CategoryId = "categoryId",
    CategoryName = "categoryName",
    ContextId = "contextId",
    ContextName = "contextName",
    ContextValueId = "contextValueId",
    ContextValueName = "contextValueName",
    DocumentId = "documentId",
    LabelId = "labelId",
    LabelName = "labelName",
    Title = "title",
    VariationId = "variationId",
    Visible = "visible",
    State = "state",
    ChunkId = "chunkId",
}

#[model]
pub enum DocumentQueryPredicateType {
    Equals = "Equals",
    NotEquals = "NotEquals",
    Contains = "Contains",
    MatchAll = "MatchAll",
    MatchAny = "MatchAny",
}

#[model]
pub enum KnowledgeConversationContextMediaType {
    Unknown = "Unknown",
    Callback = "Callback",
    Chat = "Chat",
    Cobrowse = "Cobrowse",
    Email = "Email",
    Message = "Message",
    Screenshare = "Screenshare",
    Video = "Video",
    Voice = "Voice",
}

#[model]
pub enum KnowledgeConversationContextMessageType {
    Unknown = "Unknown",
    Phone = "Phone",
    Sms = "SMS",
    GenesysChatWidget = "GenesysChatWidget",
    FacebookMessenger = "FacebookMessenger",
    WeChat = "WeChat",
    Whatsapp = "Whatsapp",
    AppleBusinessChat = "AppleBusinessChat",
    Telegram = "Telegram",
    Slack = "Slack",
    Signal = "Signal",
    Line = "Line",
    Discord = "Discord",
    TwitterDirectMessage = "TwitterDirectMessage",
    Other = "Other",
    Open = "Open",
    Instagram = "Instagram",
    Apple = "Apple",
}

#[model]
pub enum KnowledgeConversationContextResponseMediaType {
    Unknown = "Unknown",
    Callback = "Callback",
    Chat = "Chat",
    Cobrowse = "Cobrowse",
    Email = "Email",
    Message = "Message",
    Screenshare = "Screenshare",
    Video = "Video",
    Voice = "Voice",
}

#[model]
pub enum KnowledgeDocumentChunkRequestQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
    Suggestion = "Suggestion",
}

#[model]
pub enum KnowledgeDocumentChunkResponseQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
    Suggestion = "Suggestion",
}

#[model]
pub enum KnowledgeSearchClientApplicationType {
    Assistant = "Assistant",
    BotFlow = "BotFlow",
    MessengerKnowledgeApp = "MessengerKnowledgeApp",
    SmartAdvisor = "SmartAdvisor",
    SupportCenter = "SupportCenter",
}
