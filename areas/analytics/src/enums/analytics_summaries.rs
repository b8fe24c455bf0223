// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SummaryAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SummaryAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SummaryAggregateQueryPredicateDimension {
    ConversationId = "conversationId",
    Copied = "copied",
    EditedField = "editedField",
    ErrorType = "errorType",
    Language = "language",
    MediaType = "mediaType",
    MessageType = "messageType",
    Presented = "presented",
    QueueId = "queueId",
    SummaryGenerated = "summaryGenerated",
    SummaryId = "summaryId",
    SummaryRating = "summaryRating",
    TriggerSourceId = "triggerSourceId",
    TriggerSourceOutcome = "triggerSourceOutcome",
    TriggerSourceType = "triggerSourceType",
    UserId = "userId",
    WrapUpCodeRating = "wrapUpCodeRating",
    WrapUpCodeSuggestionSelected = "wrapUpCodeSuggestionSelected",
    WrapupCodesGenerated = "wrapupCodesGenerated",
}

#[model]
pub enum SummaryAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum SummaryAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum SummaryAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum SummaryAggregationQueryGroupBy {
    ConversationId = "conversationId",
    Copied = "copied",
    EditedField = "editedField",
    ErrorType = "errorType",
    Language = "language",
    MediaType = "mediaType",
    MessageType = "messageType",
    Presented = "presented",
    QueueId = "queueId",
    SummaryGenerated = "summaryGenerated",
    SummaryId = "summaryId",
    SummaryRating = "summaryRating",
    TriggerSourceId = "triggerSourceId",
    TriggerSourceOutcome = "triggerSourceOutcome",
    TriggerSourceType = "triggerSourceType",
    UserId = "userId",
    WrapUpCodeRating = "wrapUpCodeRating",
    WrapUpCodeSuggestionSelected = "wrapUpCodeSuggestionSelected",
    WrapupCodesGenerated = "wrapupCodesGenerated",
}

#[model]
pub enum SummaryAggregationQueryMetrics {
    NConversationSummaries = "nConversationSummaries",
    NConversationSummaryEngagements = "nConversationSummaryEngagements",
    TConversationSummary = "tConversationSummary",
}

#[model]
pub enum SummaryAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}

#[model]
pub enum SummaryAggregationSortName {
    NConversationSummaries = "nConversationSummaries",
    NConversationSummaryEngagements = "nConversationSummaryEngagements",
    TConversationSummary = "tConversationSummary",
}

#[model]
pub enum SummaryAggregationSortFunction {
    Average = "average",
    Count = "count",
    Max = "max",
    Min = "min",
    Sum = "sum",
}

#[model]
pub enum SummaryAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum SummaryAggregationViewTarget {
    NConversationSummaries = "nConversationSummaries",
    NConversationSummaryEngagements = "nConversationSummaryEngagements",
    TConversationSummary = "tConversationSummary",
}

#[model]
pub enum SummaryAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum SummaryAsyncAggregationQueryGroupBy {
    ConversationId = "conversationId",
    Copied = "copied",
    EditedField = "editedField",
    ErrorType = "errorType",
    Language = "language",
    MediaType = "mediaType",
    MessageType = "messageType",
    Presented = "presented",
    QueueId = "queueId",
    SummaryGenerated = "summaryGenerated",
    SummaryId = "summaryId",
    SummaryRating = "summaryRating",
    TriggerSourceId = "triggerSourceId",
    TriggerSourceOutcome = "triggerSourceOutcome",
    TriggerSourceType = "triggerSourceType",
    UserId = "userId",
    WrapUpCodeRating = "wrapUpCodeRating",
    WrapUpCodeSuggestionSelected = "wrapUpCodeSuggestionSelected",
    WrapupCodesGenerated = "wrapupCodesGenerated",
}

#[model]
pub enum SummaryAsyncAggregationQueryMetrics {
    NConversationSummaries = "nConversationSummaries",
    NConversationSummaryEngagements = "nConversationSummaryEngagements",
    TConversationSummary = "tConversationSummary",
}

#[model]
pub enum SummaryAsyncAggregationQueryQueryType {
    BottomN = "bottomN",
    GroupBy = "groupBy",
    TopN = "topN",
}
