// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BotAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum BotAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum BotAggregateQueryPredicateDimension {
    AskActionId = "askActionId",
    AskActionResult = "askActionResult",
    AskActionType = "askActionType",
    BotFinalIntent = "botFinalIntent",
    BotFlowSubType = "botFlowSubType",
    BotFlowType = "botFlowType",
    BotId = "botId",
    BotIntent = "botIntent",
    BotName = "botName",
    BotProduct = "botProduct",
    BotProvider = "botProvider",
    BotRecognitionFailureReason = "botRecognitionFailureReason",
    BotResult = "botResult",
    BotSessionId = "botSessionId",
    BotSlot = "botSlot",
    BotSlotMechanism = "botSlotMechanism",
    BotVersion = "botVersion",
    ConversationId = "conversationId",
    ExternalContactId = "externalContactId",
    IntermediateIntentName = "intermediateIntentName",
    KnowledgeBaseId = "knowledgeBaseId",
    LanguageCode = "languageCode",
    LastActionId = "lastActionId",
    LastInputActionId = "lastInputActionId",
    MediaType = "mediaType",
    MessageType = "messageType",
    PreviewMode = "previewMode",
    SelfServed = "selfServed",
}

#[model]
pub enum BotAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum BotAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum BotAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum BotAggregationQueryGroupBy {
    AskActionId = "askActionId",
    AskActionResult = "askActionResult",
    AskActionType = "askActionType",
    BotFinalIntent = "botFinalIntent",
    BotFlowSubType = "botFlowSubType",
    BotFlowType = "botFlowType",
    BotId = "botId",
    BotIntent = "botIntent",
    BotName = "botName",
    BotProduct = "botProduct",
    BotProvider = "botProvider",
    BotRecognitionFailureReason = "botRecognitionFailureReason",
    BotResult = "botResult",
    BotSessionId = "botSessionId",
    BotSlot = "botSlot",
    BotSlotMechanism = "botSlotMechanism",
    BotVersion = "botVersion",
    ConversationId = "conversationId",
    ExternalContactId = "externalContactId",
    IntermediateIntentName = "intermediateIntentName",
    KnowledgeBaseId = "knowledgeBaseId",
    LanguageCode = "languageCode",
    LastActionId = "lastActionId",
    LastInputActionId = "lastInputActionId",
    MediaType = "mediaType",
    MessageType = "messageType",
    PreviewMode = "previewMode",
    SelfServed = "selfServed",
}

#[model]
pub enum BotAggregationQueryMetrics {
    NBotSessionTurns = "nBotSessionTurns",
    NBotSessions = "nBotSessions",
    OBotIntent = "oBotIntent",
    OBotSessionCollection = "oBotSessionCollection",
    OBotSessionCollectionSelfServed = "oBotSessionCollectionSelfServed",
    OBotSessionQuery = "oBotSessionQuery",
    OBotSessionQuerySelfServed = "oBotSessionQuerySelfServed",
    OBotSessionTurn = "oBotSessionTurn",
    OBotSlot = "oBotSlot",
    TBotDisconnect = "tBotDisconnect",
    TBotExit = "tBotExit",
    TBotRecognitionFailure = "tBotRecognitionFailure",
    TBotSession = "tBotSession",
}

#[model]
pub enum BotAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}

#[model]
pub enum BotAggregationSortName {
    NBotSessionTurns = "nBotSessionTurns",
    NBotSessions = "nBotSessions",
    OBotIntent = "oBotIntent",
    OBotSessionCollection = "oBotSessionCollection",
    OBotSessionCollectionSelfServed = "oBotSessionCollectionSelfServed",
    OBotSessionQuery = "oBotSessionQuery",
    OBotSessionQuerySelfServed = "oBotSessionQuerySelfServed",
    OBotSessionTurn = "oBotSessionTurn",
    OBotSlot = "oBotSlot",
    TBotDisconnect = "tBotDisconnect",
    TBotExit = "tBotExit",
    TBotRecognitionFailure = "tBotRecognitionFailure",
    TBotSession = "tBotSession",
}

#[model]
pub enum BotAggregationSortFunction {
    Average = "average",
    Count = "count",
    Max = "max",
    Min = "min",
    Sum = "sum",
}

#[model]
pub enum BotAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum BotAggregationViewTarget {
    NBotSessionTurns = "nBotSessionTurns",
    NBotSessions = "nBotSessions",
    OBotIntent = "oBotIntent",
    OBotSessionCollection = "oBotSessionCollection",
    OBotSessionCollectionSelfServed = "oBotSessionCollectionSelfServed",
    OBotSessionQuery = "oBotSessionQuery",
    OBotSessionQuerySelfServed = "oBotSessionQuerySelfServed",
    OBotSessionTurn = "oBotSessionTurn",
    OBotSlot = "oBotSlot",
    TBotDisconnect = "tBotDisconnect",
    TBotExit = "tBotExit",
    TBotRecognitionFailure = "tBotRecognitionFailure",
    TBotSession = "tBotSession",
}

#[model]
pub enum BotAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum BotAsyncAggregationQueryGroupBy {
    AskActionId = "askActionId",
    AskActionResult = "askActionResult",
    AskActionType = "askActionType",
    BotFinalIntent = "botFinalIntent",
    BotFlowSubType = "botFlowSubType",
    BotFlowType = "botFlowType",
    BotId = "botId",
    BotIntent = "botIntent",
    BotName = "botName",
    BotProduct = "botProduct",
    BotProvider = "botProvider",
    BotRecognitionFailureReason = "botRecognitionFailureReason",
    BotResult = "botResult",
    BotSessionId = "botSessionId",
    BotSlot = "botSlot",
    BotSlotMechanism = "botSlotMechanism",
    BotVersion = "botVersion",
    ConversationId = "conversationId",
    ExternalContactId = "externalContactId",
    IntermediateIntentName = "intermediateIntentName",
    KnowledgeBaseId = "knowledgeBaseId",
    LanguageCode = "languageCode",
    LastActionId = "lastActionId",
    LastInputActionId = "lastInputActionId",
    MediaType = "mediaType",
    MessageType = "messageType",
    PreviewMode = "previewMode",
    SelfServed = "selfServed",
}

#[model]
pub enum BotAsyncAggregationQueryMetrics {
    NBotSessionTurns = "nBotSessionTurns",
    NBotSessions = "nBotSessions",
    OBotIntent = "oBotIntent",
    OBotSessionCollection = "oBotSessionCollection",
    OBotSessionCollectionSelfServed = "oBotSessionCollectionSelfServed",
    OBotSessionQuery = "oBotSessionQuery",
    OBotSessionQuerySelfServed = "oBotSessionQuerySelfServed",
    OBotSessionTurn = "oBotSessionTurn",
    OBotSlot = "oBotSlot",
    TBotDisconnect = "tBotDisconnect",
    TBotExit = "tBotExit",
    TBotRecognitionFailure = "tBotRecognitionFailure",
    TBotSession = "tBotSession",
}

#[model]
pub enum BotAsyncAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}
