// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SurveyAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SurveyAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SurveyAggregateQueryPredicateDimension {
    ConversationId = "conversationId",
    DivisionId = "divisionId",
    ExternalContactId = "externalContactId",
    MediaType = "mediaType",
    QueueId = "queueId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    SurveyAnswerId = "surveyAnswerId",
    SurveyCreatedDate = "surveyCreatedDate",
    SurveyErrorReason = "surveyErrorReason",
    SurveyFormContextId = "surveyFormContextId",
    SurveyFormId = "surveyFormId",
    SurveyFormName = "surveyFormName",
    SurveyId = "surveyId",
    SurveyPartialResponse = "surveyPartialResponse",
    SurveyPreviousStatus = "surveyPreviousStatus",
    SurveyPromoterScore = "surveyPromoterScore",
    SurveyQuestionGroupId = "surveyQuestionGroupId",
    SurveyQuestionId = "surveyQuestionId",
    SurveyStatus = "surveyStatus",
    SurveyType = "surveyType",
    TeamId = "teamId",
    UserId = "userId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum SurveyAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum SurveyAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum SurveyAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
    SurveyCreatedDate = "surveyCreatedDate",
}

#[model]
pub enum SurveyAggregationQueryGroupBy {
    ConversationId = "conversationId",
    DivisionId = "divisionId",
    ExternalContactId = "externalContactId",
    MediaType = "mediaType",
    QueueId = "queueId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    SurveyAnswerId = "surveyAnswerId",
    SurveyErrorReason = "surveyErrorReason",
    SurveyFormContextId = "surveyFormContextId",
    SurveyFormId = "surveyFormId",
    SurveyFormName = "surveyFormName",
    SurveyId = "surveyId",
    SurveyPartialResponse = "surveyPartialResponse",
    SurveyPreviousStatus = "surveyPreviousStatus",
    SurveyPromoterScore = "surveyPromoterScore",
    SurveyQuestionGroupId = "surveyQuestionGroupId",
    SurveyQuestionId = "surveyQuestionId",
    SurveyStatus = "surveyStatus",
    SurveyType = "surveyType",
    TeamId = "teamId",
    UserId = "userId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum SurveyAggregationQueryMetrics {
    NSurveyErrors = "nSurveyErrors",
    NSurveyFullResponses = "nSurveyFullResponses",
    NSurveyNpsDetractors = "nSurveyNpsDetractors",
    NSurveyNpsPromoters = "nSurveyNpsPromoters",
    NSurveyNpsResponses = "nSurveyNpsResponses",
    NSurveyPartialResponses = "nSurveyPartialResponses",
    NSurveyQuestionGroupResponses = "nSurveyQuestionGroupResponses",
    NSurveyQuestionResponses = "nSurveyQuestionResponses",
    NSurveyResponses = "nSurveyResponses",
    NSurveysAbandoned = "nSurveysAbandoned",
    NSurveysDeleted = "nSurveysDeleted",
    NSurveysExpired = "nSurveysExpired",
    NSurveysSent = "nSurveysSent",
    NSurveysStarted = "nSurveysStarted",
    NVoiceSurveys = "nVoiceSurveys",
    NWebSurveys = "nWebSurveys",
    OSurveyQuestionGroupScore = "oSurveyQuestionGroupScore",
    OSurveyQuestionScore = "oSurveyQuestionScore",
    OSurveyTotalScore = "oSurveyTotalScore",
}

#[model]
pub enum SurveyAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum SurveyAggregationViewTarget {
    NSurveyErrors = "nSurveyErrors",
    NSurveyFullResponses = "nSurveyFullResponses",
    NSurveyNpsDetractors = "nSurveyNpsDetractors",
    NSurveyNpsPromoters = "nSurveyNpsPromoters",
    NSurveyNpsResponses = "nSurveyNpsResponses",
    NSurveyPartialResponses = "nSurveyPartialResponses",
    NSurveyQuestionGroupResponses = "nSurveyQuestionGroupResponses",
    NSurveyQuestionResponses = "nSurveyQuestionResponses",
    NSurveyResponses = "nSurveyResponses",
    NSurveysAbandoned = "nSurveysAbandoned",
    NSurveysDeleted = "nSurveysDeleted",
    NSurveysExpired = "nSurveysExpired",
    NSurveysSent = "nSurveysSent",
    NSurveysStarted = "nSurveysStarted",
    NVoiceSurveys = "nVoiceSurveys",
    NWebSurveys = "nWebSurveys",
    OSurveyQuestionGroupScore = "oSurveyQuestionGroupScore",
    OSurveyQuestionScore = "oSurveyQuestionScore",
    OSurveyTotalScore = "oSurveyTotalScore",
}

#[model]
pub enum SurveyAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
    SurveyCreatedDate = "surveyCreatedDate",
}

#[model]
pub enum SurveyAsyncAggregationQueryGroupBy {
    ConversationId = "conversationId",
    DivisionId = "divisionId",
    ExternalContactId = "externalContactId",
    MediaType = "mediaType",
    QueueId = "queueId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    SurveyAnswerId = "surveyAnswerId",
    SurveyErrorReason = "surveyErrorReason",
    SurveyFormContextId = "surveyFormContextId",
    SurveyFormId = "surveyFormId",
    SurveyFormName = "surveyFormName",
    SurveyId = "surveyId",
    SurveyPartialResponse = "surveyPartialResponse",
    SurveyPreviousStatus = "surveyPreviousStatus",
    SurveyPromoterScore = "surveyPromoterScore",
    SurveyQuestionGroupId = "surveyQuestionGroupId",
    SurveyQuestionId = "surveyQuestionId",
    SurveyStatus = "surveyStatus",
    SurveyType = "surveyType",
    TeamId = "teamId",
    UserId = "userId",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum SurveyAsyncAggregationQueryMetrics {
    NSurveyErrors = "nSurveyErrors",
    NSurveyFullResponses = "nSurveyFullResponses",
    NSurveyNpsDetractors = "nSurveyNpsDetractors",
    NSurveyNpsPromoters = "nSurveyNpsPromoters",
    NSurveyNpsResponses = "nSurveyNpsResponses",
    NSurveyPartialResponses = "nSurveyPartialResponses",
    NSurveyQuestionGroupResponses = "nSurveyQuestionGroupResponses",
    NSurveyQuestionResponses = "nSurveyQuestionResponses",
    NSurveyResponses = "nSurveyResponses",
    NSurveysAbandoned = "nSurveysAbandoned",
    NSurveysDeleted = "nSurveysDeleted",
    NSurveysExpired = "nSurveysExpired",
    NSurveysSent = "nSurveysSent",
    NSurveysStarted = "nSurveysStarted",
    NVoiceSurveys = "nVoiceSurveys",
    NWebSurveys = "nWebSurveys",
    OSurveyQuestionGroupScore = "oSurveyQuestionGroupScore",
    OSurveyQuestionScore = "oSurveyQuestionScore",
    OSurveyTotalScore = "oSurveyTotalScore",
}
