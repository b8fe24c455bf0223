// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AgentCopilotAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum AgentCopilotAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum AgentCopilotAggregateQueryPredicateDimension {
    AgentAssistantId = "agentAssistantId",
    CannedResponseId = "cannedResponseId",
    CannedResponseLibraryId = "cannedResponseLibraryId",
    ChunkCount = "chunkCount",
    ConversationId = "conversationId",
    EngagementType = "engagementType",
    ExternalContactId = "externalContactId",
    FeedbackRating = "feedbackRating",
    HasAnswerHighlight = "hasAnswerHighlight",
    HasGeneratedAnswer = "hasGeneratedAnswer",
    KnowledgeBaseDocumentId = "knowledgeBaseDocumentId",
    KnowledgeBaseDocumentVersionId = "knowledgeBaseDocumentVersionId",
    KnowledgeSettingId = "knowledgeSettingId",
    MediaType = "mediaType",
    MessageId = "messageId",
    QueueId = "queueId",
    ScriptId = "scriptId",
    ScriptPageId = "scriptPageId",
    SearchId = "searchId",
    State = "state",
    SuggestionId = "suggestionId",
    SuggestionType = "suggestionType",
    TriggerType = "triggerType",
    UserId = "userId",
    UtteranceId = "utteranceId",
}

#[model]
pub enum AgentCopilotAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum AgentCopilotAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum AgentCopilotAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum AgentCopilotAggregationQueryGroupBy {
    AgentAssistantId = "agentAssistantId",
    CannedResponseId = "cannedResponseId",
    CannedResponseLibraryId = "cannedResponseLibraryId",
    ChunkCount = "chunkCount",
    ConversationId = "conversationId",
    EngagementType = "engagementType",
    ExternalContactId = "externalContactId",
    FeedbackRating = "feedbackRating",
    HasAnswerHighlight = "hasAnswerHighlight",
    HasGeneratedAnswer = "hasGeneratedAnswer",
    KnowledgeBaseDocumentId = "knowledgeBaseDocumentId",
    KnowledgeBaseDocumentVersionId = "knowledgeBaseDocumentVersionId",
    KnowledgeSettingId = "knowledgeSettingId",
    MediaType = "mediaType",
    MessageId = "messageId",
    QueueId = "queueId",
    ScriptId = "scriptId",
    ScriptPageId = "scriptPageId",
    SearchId = "searchId",
    State = "state",
    SuggestionId = "suggestionId",
    SuggestionType = "suggestionType",
    TriggerType = "triggerType",
    UserId = "userId",
    UtteranceId = "utteranceId",
}

#[model]
pub enum AgentCopilotAggregationQueryMetrics {
    NCannedResponseSuggestions = "nCannedResponseSuggestions",
    NDistinctConversations = "nDistinctConversations",
    NDistinctSuggestions = "nDistinctSuggestions",
    NKnowledgeAnswerSuggestions = "nKnowledgeAnswerSuggestions",
    NKnowledgeArticleSuggestions = "nKnowledgeArticleSuggestions",
    NKnowledgeSearchSuggestions = "nKnowledgeSearchSuggestions",
    NScriptSuggestions = "nScriptSuggestions",
}

#[model]
pub enum AgentCopilotAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}

#[model]
pub enum AgentCopilotAggregationSortName {
    NCannedResponseSuggestions = "nCannedResponseSuggestions",
    NDistinctConversations = "nDistinctConversations",
    NDistinctSuggestions = "nDistinctSuggestions",
    NKnowledgeAnswerSuggestions = "nKnowledgeAnswerSuggestions",
    NKnowledgeArticleSuggestions = "nKnowledgeArticleSuggestions",
    NKnowledgeSearchSuggestions = "nKnowledgeSearchSuggestions",
    NScriptSuggestions = "nScriptSuggestions",
}

#[model]
pub enum AgentCopilotAggregationSortFunction {
    Average = "average",
    Count = "count",
    Max = "max",
    Min = "min",
    Sum = "sum",
}

#[model]
pub enum AgentCopilotAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum AgentCopilotAggregationViewTarget {
    NCannedResponseSuggestions = "nCannedResponseSuggestions",
    NDistinctConversations = "nDistinctConversations",
    NDistinctSuggestions = "nDistinctSuggestions",
    NKnowledgeAnswerSuggestions = "nKnowledgeAnswerSuggestions",
    NKnowledgeArticleSuggestions = "nKnowledgeArticleSuggestions",
    NKnowledgeSearchSuggestions = "nKnowledgeSearchSuggestions",
    NScriptSuggestions = "nScriptSuggestions",
}
