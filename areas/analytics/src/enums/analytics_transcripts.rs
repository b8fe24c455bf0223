// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TranscriptAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum TranscriptAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum TranscriptAggregateQueryPredicateDimension {
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    Ani = "ani",
    CategoryId = "categoryId",
    Channel = "channel",
    ConversationDuration = "conversationDuration",
    ConversationId = "conversationId",
    Direction = "direction",
    DivisionId = "divisionId",
    Dnis = "dnis",
    FlowId = "flowId",
    FlowVersion = "flowVersion",
    HandleTime = "handleTime",
    MediaType = "mediaType",
    MessageType = "messageType",
    QueueId = "queueId",
    ResultsBy = "resultsBy",
    TeamId = "teamId",
    TopicId = "topicId",
    UserId = "userId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum TranscriptAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum TranscriptAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum TranscriptAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum TranscriptAggregationQueryGroupBy {
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    Ani = "ani",
    CategoryId = "categoryId",
    Channel = "channel",
    ConversationId = "conversationId",
    Direction = "direction",
    DivisionId = "divisionId",
    Dnis = "dnis",
    FlowId = "flowId",
    FlowVersion = "flowVersion",
    MediaType = "mediaType",
    MessageType = "messageType",
    QueueId = "queueId",
    TeamId = "teamId",
    TopicId = "topicId",
    UserId = "userId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum TranscriptAggregationQueryMetrics {
    NSpeechTextAnalyzedConversations = "nSpeechTextAnalyzedConversations",
    NTopicCommunications = "nTopicCommunications",
    OCustomerSentiment = "oCustomerSentiment",
    OOverTalkSpeechInstances = "oOverTalkSpeechInstances",
    OSentimentScore = "oSentimentScore",
    TAgentSpeech = "tAgentSpeech",
    TCustomerSpeech = "tCustomerSpeech",
    TOtherAudio = "tOtherAudio",
    TOverTalkSpeech = "tOverTalkSpeech",
    TSilence = "tSilence",
    TTotalSpeechAndSilence = "tTotalSpeechAndSilence",
}

#[model]
pub enum TranscriptAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}

#[model]
pub enum TranscriptAggregationSortName {
    NSpeechTextAnalyzedConversations = "nSpeechTextAnalyzedConversations",
    NTopicCommunications = "nTopicCommunications",
    OCustomerSentiment = "oCustomerSentiment",
    OOverTalkSpeechInstances = "oOverTalkSpeechInstances",
    OSentimentScore = "oSentimentScore",
    TAgentSpeech = "tAgentSpeech",
    TCustomerSpeech = "tCustomerSpeech",
    TOtherAudio = "tOtherAudio",
    TOverTalkSpeech = "tOverTalkSpeech",
    TSilence = "tSilence",
    TTotalSpeechAndSilence = "tTotalSpeechAndSilence",
}

#[model]
pub enum TranscriptAggregationSortFunction {
    Average = "average",
    Count = "count",
    Max = "max",
    Min = "min",
    Sum = "sum",
}

#[model]
pub enum TranscriptAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum TranscriptAggregationViewTarget {
    NSpeechTextAnalyzedConversations = "nSpeechTextAnalyzedConversations",
    NTopicCommunications = "nTopicCommunications",
    OCustomerSentiment = "oCustomerSentiment",
    OOverTalkSpeechInstances = "oOverTalkSpeechInstances",
    OSentimentScore = "oSentimentScore",
    TAgentSpeech = "tAgentSpeech",
    TCustomerSpeech = "tCustomerSpeech",
    TOtherAudio = "tOtherAudio",
    TOverTalkSpeech = "tOverTalkSpeech",
    TSilence = "tSilence",
    TTotalSpeechAndSilence = "tTotalSpeechAndSilence",
}

#[model]
pub enum TranscriptAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum TranscriptAsyncAggregationQueryGroupBy {
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    Ani = "ani",
    CategoryId = "categoryId",
    Channel = "channel",
    ConversationId = "conversationId",
    Direction = "direction",
    DivisionId = "divisionId",
    Dnis = "dnis",
    FlowId = "flowId",
    FlowVersion = "flowVersion",
    MediaType = "mediaType",
    MessageType = "messageType",
    QueueId = "queueId",
    TeamId = "teamId",
    TopicId = "topicId",
    UserId = "userId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum TranscriptAsyncAggregationQueryMetrics {
    NSpeechTextAnalyzedConversations = "nSpeechTextAnalyzedConversations",
    NTopicCommunications = "nTopicCommunications",
    OCustomerSentiment = "oCustomerSentiment",
    OOverTalkSpeechInstances = "oOverTalkSpeechInstances",
    OSentimentScore = "oSentimentScore",
    TAgentSpeech = "tAgentSpeech",
    TCustomerSpeech = "tCustomerSpeech",
    TOtherAudio = "tOtherAudio",
    TOverTalkSpeech = "tOverTalkSpeech",
    TSilence = "tSilence",
    TTotalSpeechAndSilence = "tTotalSpeechAndSilence",
}

#[model]
pub enum TranscriptAsyncAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}
