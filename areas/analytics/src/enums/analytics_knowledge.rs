// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum KnowledgeAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum KnowledgeAggregateQueryPredicateDimension {
    AgentAssistantId = "agentAssistantId",
    AnswerGenerationEnabled = "answerGenerationEnabled",
    AppDeploymentId = "appDeploymentId",
    AppType = "appType",
    BotFlowId = "botFlowId",
    ConversationChannelType = "conversationChannelType",
    ConversationId = "conversationId",
    DocumentEngagementType = "documentEngagementType",
    ExternalContactId = "externalContactId",
    FeedbackCategory = "feedbackCategory",
    FeedbackId = "feedbackId",
    FeedbackRating = "feedbackRating",
    FeedbackRatingType = "feedbackRatingType",
    FeedbackRatingValue = "feedbackRatingValue",
    FeedbackReason = "feedbackReason",
    FeedbackType = "feedbackType",
    HasComment = "hasComment",
    HasRetrievedReferences = "hasRetrievedReferences",
    HasSearch = "hasSearch",
    KnowledgeBaseDocumentId = "knowledgeBaseDocumentId",
    KnowledgeBaseDocumentVariationId = "knowledgeBaseDocumentVariationId",
    KnowledgeBaseDocumentVersionId = "knowledgeBaseDocumentVersionId",
    KnowledgeBaseId = "knowledgeBaseId",
    KnowledgeSettingId = "knowledgeSettingId",
    LanguageCode = "languageCode",
    MediaType = "mediaType",
    MessageType = "messageType",
    PresentedDocumentsCount = "presentedDocumentsCount",
    QueryType = "queryType",
    QueryTypeV3 = "queryTypeV3",
    QueueId = "queueId",
    SearchId = "searchId",
    SearchQuery = "searchQuery",
    SelfServed = "selfServed",
    SessionId = "sessionId",
    SurfacingMethod = "surfacingMethod",
    UserId = "userId",
}

#[model]
pub enum KnowledgeAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum KnowledgeAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum KnowledgeAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum KnowledgeAggregationQueryGroupBy {
    AgentAssistantId = "agentAssistantId",
    AnswerGenerationEnabled = "answerGenerationEnabled",
    AppDeploymentId = "appDeploymentId",
    AppType = "appType",
    BotFlowId = "botFlowId",
    ConversationChannelType = "conversationChannelType",
    ConversationId = "conversationId",
    DocumentEngagementType = "documentEngagementType",
    ExternalContactId = "externalContactId",
    FeedbackCategory = "feedbackCategory",
    FeedbackId = "feedbackId",
    FeedbackRating = "feedbackRating",
    FeedbackRatingType = "feedbackRatingType",
    FeedbackRatingValue = "feedbackRatingValue",
    FeedbackReason = "feedbackReason",
    FeedbackType = "feedbackType",
    HasComment = "hasComment",
    HasRetrievedReferences = "hasRetrievedReferences",
    HasSearch = "hasSearch",
    KnowledgeBaseDocumentId = "knowledgeBaseDocumentId",
    KnowledgeBaseDocumentVariationId = "knowledgeBaseDocumentVariationId",
    KnowledgeBaseDocumentVersionId = "knowledgeBaseDocumentVersionId",
    KnowledgeBaseId = "knowledgeBaseId",
    KnowledgeSettingId = "knowledgeSettingId",
    LanguageCode = "languageCode",
    MediaType = "mediaType",
    MessageType = "messageType",
    PresentedDocumentsCount = "presentedDocumentsCount",
    QueryType = "queryType",
    QueryTypeV3 = "queryTypeV3",
    QueueId = "queueId",
    SearchId = "searchId",
    SearchQuery = "searchQuery",
    SelfServed = "selfServed",
    SessionId = "sessionId",
    SurfacingMethod = "surfacingMethod",
    UserId = "userId",
}

#[model]
pub enum KnowledgeAggregationQueryMetrics {
    NDistinctKnowledgeSessions = "nDistinctKnowledgeSessions",
    NKnowledgeDocumentCopied = "nKnowledgeDocumentCopied",
    NKnowledgeDocumentFeedback = "nKnowledgeDocumentFeedback",
    NKnowledgeDocumentPresented = "nKnowledgeDocumentPresented",
    NKnowledgeDocumentSurfaced = "nKnowledgeDocumentSurfaced",
    NKnowledgeDocumentViewed = "nKnowledgeDocumentViewed",
    NKnowledgeSearch = "nKnowledgeSearch",
    NKnowledgeSearchAnswered = "nKnowledgeSearchAnswered",
    NKnowledgeSearchFeedback = "nKnowledgeSearchFeedback",
    NKnowledgeSearchUnanswered = "nKnowledgeSearchUnanswered",
    NKnowledgeSessions = "nKnowledgeSessions",
    NKnowledgeV3Search = "nKnowledgeV3Search",
    OKnowledgeDocumentQuery = "oKnowledgeDocumentQuery",
    OKnowledgeDocumentQuerySelfServed = "oKnowledgeDocumentQuerySelfServed",
    OKnowledgeSearch = "oKnowledgeSearch",
}

#[model]
pub enum KnowledgeAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}

#[model]
pub enum KnowledgeAggregationSortName {
    NDistinctKnowledgeSessions = "nDistinctKnowledgeSessions",
    NKnowledgeDocumentCopied = "nKnowledgeDocumentCopied",
    NKnowledgeDocumentFeedback = "nKnowledgeDocumentFeedback",
    NKnowledgeDocumentPresented = "nKnowledgeDocumentPresented",
    NKnowledgeDocumentSurfaced = "nKnowledgeDocumentSurfaced",
    NKnowledgeDocumentViewed = "nKnowledgeDocumentViewed",
    NKnowledgeSearch = "nKnowledgeSearch",
    NKnowledgeSearchAnswered = "nKnowledgeSearchAnswered",
    NKnowledgeSearchFeedback = "nKnowledgeSearchFeedback",
    NKnowledgeSearchUnanswered = "nKnowledgeSearchUnanswered",
    NKnowledgeSessions = "nKnowledgeSessions",
    NKnowledgeV3Search = "nKnowledgeV3Search",
    OKnowledgeDocumentQuery = "oKnowledgeDocumentQuery",
    OKnowledgeDocumentQuerySelfServed = "oKnowledgeDocumentQuerySelfServed",
    OKnowledgeSearch = "oKnowledgeSearch",
}

#[model]
pub enum KnowledgeAggregationSortFunction {
    Average = "average",
    Count = "count",
    Max = "max",
    Min = "min",
    Sum = "sum",
}

#[model]
pub enum KnowledgeAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum KnowledgeAggregationViewTarget {
    NDistinctKnowledgeSessions = "nDistinctKnowledgeSessions",
    NKnowledgeDocumentCopied = "nKnowledgeDocumentCopied",
    NKnowledgeDocumentFeedback = "nKnowledgeDocumentFeedback",
    NKnowledgeDocumentPresented = "nKnowledgeDocumentPresented",
    NKnowledgeDocumentSurfaced = "nKnowledgeDocumentSurfaced",
    NKnowledgeDocumentViewed = "nKnowledgeDocumentViewed",
    NKnowledgeSearch = "nKnowledgeSearch",
    NKnowledgeSearchAnswered = "nKnowledgeSearchAnswered",
    NKnowledgeSearchFeedback = "nKnowledgeSearchFeedback",
    NKnowledgeSearchUnanswered = "nKnowledgeSearchUnanswered",
    NKnowledgeSessions = "nKnowledgeSessions",
    NKnowledgeV3Search = "nKnowledgeV3Search",
    OKnowledgeDocumentQuery = "oKnowledgeDocumentQuery",
    OKnowledgeDocumentQuerySelfServed = "oKnowledgeDocumentQuerySelfServed",
    OKnowledgeSearch = "oKnowledgeSearch",
}

#[model]
pub enum KnowledgeAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum KnowledgeAsyncAggregationQueryGroupBy {
    AgentAssistantId = "agentAssistantId",
    AnswerGenerationEnabled = "answerGenerationEnabled",
    AppDeploymentId = "appDeploymentId",
    AppType = "appType",
    BotFlowId = "botFlowId",
    ConversationChannelType = "conversationChannelType",
    ConversationId = "conversationId",
    DocumentEngagementType = "documentEngagementType",
    ExternalContactId = "externalContactId",
    FeedbackCategory = "feedbackCategory",
    FeedbackId = "feedbackId",
    FeedbackRating = "feedbackRating",
    FeedbackRatingType = "feedbackRatingType",
    FeedbackRatingValue = "feedbackRatingValue",
    FeedbackReason = "feedbackReason",
    FeedbackType = "feedbackType",
    HasComment = "hasComment",
    HasRetrievedReferences = "hasRetrievedReferences",
    HasSearch = "hasSearch",
    KnowledgeBaseDocumentId = "knowledgeBaseDocumentId",
    KnowledgeBaseDocumentVariationId = "knowledgeBaseDocumentVariationId",
    KnowledgeBaseDocumentVersionId = "knowledgeBaseDocumentVersionId",
    KnowledgeBaseId = "knowledgeBaseId",
    KnowledgeSettingId = "knowledgeSettingId",
    LanguageCode = "languageCode",
    MediaType = "mediaType",
    MessageType = "messageType",
    PresentedDocumentsCount = "presentedDocumentsCount",
    QueryType = "queryType",
    QueryTypeV3 = "queryTypeV3",
    QueueId = "queueId",
    SearchId = "searchId",
    SearchQuery = "searchQuery",
    SelfServed = "selfServed",
    SessionId = "sessionId",
    SurfacingMethod = "surfacingMethod",
    UserId = "userId",
}

#[model]
pub enum KnowledgeAsyncAggregationQueryMetrics {
    NDistinctKnowledgeSessions = "nDistinctKnowledgeSessions",
    NKnowledgeDocumentCopied = "nKnowledgeDocumentCopied",
    NKnowledgeDocumentFeedback = "nKnowledgeDocumentFeedback",
    NKnowledgeDocumentPresented = "nKnowledgeDocumentPresented",
    NKnowledgeDocumentSurfaced = "nKnowledgeDocumentSurfaced",
    NKnowledgeDocumentViewed = "nKnowledgeDocumentViewed",
    NKnowledgeSearch = "nKnowledgeSearch",
    NKnowledgeSearchAnswered = "nKnowledgeSearchAnswered",
    NKnowledgeSearchFeedback = "nKnowledgeSearchFeedback",
    NKnowledgeSearchUnanswered = "nKnowledgeSearchUnanswered",
    NKnowledgeSessions = "nKnowledgeSessions",
    NKnowledgeV3Search = "nKnowledgeV3Search",
    OKnowledgeDocumentQuery = "oKnowledgeDocumentQuery",
    OKnowledgeDocumentQuerySelfServed = "oKnowledgeDocumentQuerySelfServed",
    OKnowledgeSearch = "oKnowledgeSearch",
}

#[model]
pub enum KnowledgeAsyncAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}
