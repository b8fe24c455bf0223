// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum EvaluationAggregationQueryMeAlternateTimeDimension {
    ConversationStart = "conversationStart",
    EvaluationCreatedDate = "evaluationCreatedDate",
    EvaluationReleaseDate = "evaluationReleaseDate",
    EventTime = "eventTime",
}

#[model]
pub enum EvaluationAggregationQueryMeGroupBy {
    AssigneeApplicable = "assigneeApplicable",
    AssigneeId = "assigneeId",
    CalibrationId = "calibrationId",
    ContextId = "contextId",
    ConversationId = "conversationId",
    DivisionId = "divisionId",
    EvaluationContextId = "evaluationContextId",
    EvaluationId = "evaluationId",
    EvaluatorId = "evaluatorId",
    FormId = "formId",
    MediaType = "mediaType",
    QueueId = "queueId",
    Released = "released",
    Rescored = "rescored",
    SystemSubmitted = "systemSubmitted",
    TeamId = "teamId",
    UserId = "userId",
}

#[model]
pub enum EvaluationAggregationQueryMeMetrics {
    NEvaluations = "nEvaluations",
    NEvaluationsDeleted = "nEvaluationsDeleted",
    NEvaluationsRescored = "nEvaluationsRescored",
    OTotalCriticalScore = "oTotalCriticalScore",
    OTotalScore = "oTotalScore",
}

#[model]
pub enum EvaluationFormSearchResponseWeightMode {
    Scaled = "SCALED",
    Off = "OFF",
}

#[model]
pub enum EvaluationSearchAggregationDTOField {
    FormId = "formId",
    FormIdReleased = "formIdReleased",
    ContextId = "contextId",
    QuestionGroupId = "questionGroupId",
    QuestionId = "questionId",
    QuestionAnswerId = "questionAnswerId",
    EvaluationStatus = "evaluationStatus",
    AiScoringFailureType = "aiScoringFailureType",
    QuestionAiAnswerFailureType = "questionAiAnswerFailureType",
    Released = "released",
    QuestionGroupMarkedNa = "questionGroupMarkedNA",
    QuestionMarkedNa = "questionMarkedNA",
    QuestionAiScored = "questionAiScored",
    QuestionEaScored = "questionEaScored",
    TotalScore = "totalScore",
    TotalCriticalScore = "totalCriticalScore",
    QuestionGroupScorePercentage = "questionGroupScorePercentage",
    CriticalQuestionGroupScorePercentage = "criticalQuestionGroupScorePercentage",
    QuestionGroupScore = "questionGroupScore",
    CriticalQuestionGroupScore = "criticalQuestionGroupScore",
    QuestionScore = "questionScore",
    DisputeCount = "disputeCount",
    RescoreCount = "rescoreCount",
    EaSuggestionCount = "eaSuggestionCount",
    EaAcceptedSuggestionCount = "eaAcceptedSuggestionCount",
    AiSuggestionCount = "aiSuggestionCount",
    AiAcceptedSuggestionCount = "aiAcceptedSuggestionCount",
    ConversationDate = "conversationDate",
    CreatedDate = "createdDate",
    SubmittedDate = "submittedDate",
    ReleaseDate = "releaseDate",
}

#[model]
pub enum EvaluationSearchAggregationDTOType {
    Term = "TERM",
    Stats = "STATS",
    Sum = "SUM",
    Count = "COUNT",
    Average = "AVERAGE",
    Range = "RANGE",
    DateHistogram = "DATE_HISTOGRAM",
}

#[model]
pub enum EvaluationSearchCriteriaDTOField {
    EvaluationId = "evaluationId",
    ConversationId = "conversationId",
    ContextId = "contextId",
    FormId = "formId",
    EvaluationStatus = "evaluationStatus",
    QueueId = "queueId",
    AgentTeamId = "agentTeamId",
    DivisionId = "divisionId",
    AgentId = "agentId",
    EvaluatorId = "evaluatorId",
    AssigneeId = "assigneeId",
    TotalScore = "totalScore",
    TotalCriticalScore = "totalCriticalScore",
    ConversationDate = "conversationDate",
    CreatedDate = "createdDate",
    SubmittedDate = "submittedDate",
    ReleaseDate = "releaseDate",
    Released = "released",
    MediaType = "mediaType",
    QuestionGroupId = "questionGroupId",
    QuestionGroupMarkedNa = "questionGroupMarkedNA",
    QuestionGroupScore = "questionGroupScore",
    CriticalQuestionGroupScore = "criticalQuestionGroupScore",
    QuestionGroupScorePercentage = "questionGroupScorePercentage",
    CriticalQuestionGroupScorePercentage = "criticalQuestionGroupScorePercentage",
    QuestionId = "questionId",
    QuestionAnswerId = "questionAnswerId",
    QuestionScore = "questionScore",
    QuestionMarkedNa = "questionMarkedNA",
    FailedKillQuestion = "failedKillQuestion",
}

#[model]
pub enum EvaluationSearchCriteriaDTOOperator {
    And = "AND",
    Not = "NOT",
}

#[model]
pub enum EvaluationSearchCriteriaDTOType {
    Exact = "EXACT",
    DateRange = "DATE_RANGE",
    GreaterThan = "GREATER_THAN",
    GreaterThanEqualTo = "GREATER_THAN_EQUAL_TO",
    LessThan = "LESS_THAN",
    LessThanEqualTo = "LESS_THAN_EQUAL_TO",
    Range = "RANGE",
    RequiredFields = "REQUIRED_FIELDS",
}

#[model]
pub enum EvaluationSearchItemResponseMediaType {
    Call = "CALL",
    Callback = "CALLBACK",
    Chat = "CHAT",
    Cobrowse = "COBROWSE",
    Email = "EMAIL",
    Message = "MESSAGE",
    InternalMessage = "INTERNAL_MESSAGE",
    ScreenMonitoring = "SCREEN_MONITORING",
    SocialExpression = "SOCIAL_EXPRESSION",
    Video = "VIDEO",
    Screenshare = "SCREENSHARE",
}

#[model]
pub enum EvaluationSearchItemResponseResourceType {
    Email = "EMAIL",
}

#[model]
pub enum EvaluationSearchItemResponseStatus {
    Pending = "PENDING",
    Inprogress = "INPROGRESS",
    Finished = "FINISHED",
    Inreview = "INREVIEW",
    Retracted = "RETRACTED",
}

#[model]
pub enum EvaluationSearchRequestDTOSortBy {
    ConversationDate = "conversationDate",
    CreatedDate = "createdDate",
    SubmittedDate = "submittedDate",
    ReleaseDate = "releaseDate",
}

#[model]
pub enum EvaluationSearchRequestDTOSortOrder {
    Asc = "ASC",
    Desc = "DESC",
}

#[model]
pub enum EvaluationSearchSubAggregationDTOField {
    FormId = "formId",
    FormIdReleased = "formIdReleased",
    ContextId = "contextId",
    QuestionGroupId = "questionGroupId",
    QuestionId = "questionId",
    QuestionAnswerId = "questionAnswerId",
    EvaluationStatus = "evaluationStatus",
    AiScoringFailureType = "aiScoringFailureType",
    QuestionAiAnswerFailureType = "questionAiAnswerFailureType",
    Released = "released",
    QuestionGroupMarkedNa = "questionGroupMarkedNA",
    QuestionMarkedNa = "questionMarkedNA",
    QuestionAiScored = "questionAiScored",
    QuestionEaScored = "questionEaScored",
    TotalScore = "totalScore",
    TotalCriticalScore = "totalCriticalScore",
    QuestionGroupScorePercentage = "questionGroupScorePercentage",
    CriticalQuestionGroupScorePercentage = "criticalQuestionGroupScorePercentage",
    QuestionGroupScore = "questionGroupScore",
    CriticalQuestionGroupScore = "criticalQuestionGroupScore",
    QuestionScore = "questionScore",
    DisputeCount = "disputeCount",
    RescoreCount = "rescoreCount",
    EaSuggestionCount = "eaSuggestionCount",
    EaAcceptedSuggestionCount = "eaAcceptedSuggestionCount",
    AiSuggestionCount = "aiSuggestionCount",
    AiAcceptedSuggestionCount = "aiAcceptedSuggestionCount",
    ConversationDate = "conversationDate",
    CreatedDate = "createdDate",
    SubmittedDate = "submittedDate",
    ReleaseDate = "releaseDate",
}

#[model]
pub enum EvaluationSearchSubAggregationDTOType {
    Term = "TERM",
    Stats = "STATS",
    Sum = "SUM",
    Count = "COUNT",
    Average = "AVERAGE",
    Range = "RANGE",
    DateHistogram = "DATE_HISTOGRAM",
}
