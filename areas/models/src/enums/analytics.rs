// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AsyncConversationQueryOrder {
    Asc = "asc",
    Desc = "desc",
    Unordered = "unordered",
}

#[model]
pub enum AsyncConversationQueryOrderBy {
    ConversationStart = "conversationStart",
    ConversationEnd = "conversationEnd",
    SegmentStart = "segmentStart",
    SegmentEnd = "segmentEnd",
}

#[model]
pub enum AsyncQueryStatusState {
    Queued = "QUEUED",
    Pending = "PENDING",
    Failed = "FAILED",
    Cancelled = "CANCELLED",
    Fulfilled = "FULFILLED",
    Expired = "EXPIRED",
}

#[model]
pub enum ConversationDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ConversationDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ConversationDetailQueryPredicateDimension {
    AccessAttribute = "accessAttribute",
    ConversationEnd = "conversationEnd",
    ConversationId = "conversationId",
    ConversationInitiator = "conversationInitiator",
    ConversationStart = "conversationStart",
    CustomerParticipation = "customerParticipation",
    DivisionId = "divisionId",
    ExternalTag = "externalTag",
    MediaStatsMinConversationMos = "mediaStatsMinConversationMos",
    OriginatingDirection = "originatingDirection",
    OriginatingSocialMediaPublic = "originatingSocialMediaPublic",
}

#[model]
pub enum ConversationDetailQueryPredicateMetric {
    NBlindTransferred = "nBlindTransferred",
    NBotInteractions = "nBotInteractions",
    NCallbackAttempts = "nCallbackAttempts",
    NCallbackOverSla = "nCallbackOverSla",
    NCallbackScheduled = "nCallbackScheduled",
    NCfcOffered = "nCfcOffered",
    NCobrowseSessions = "nCobrowseSessions",
    NConnected = "nConnected",
    NConsult = "nConsult",
    NConsultTransferred = "nConsultTransferred",
    NConversations = "nConversations",
    NError = "nError",
    NFlow = "nFlow",
    NFlowMilestone = "nFlowMilestone",
    NFlowOutcome = "nFlowOutcome",
    NFlowOutcomeFailed = "nFlowOutcomeFailed",
    NOffered = "nOffered",
    NOutbound = "nOutbound",
    NOutboundAbandoned = "nOutboundAbandoned",
    NOutboundAttempted = "nOutboundAttempted",
    NOutboundConnected = "nOutboundConnected",
    NOverSla = "nOverSla",
    NStateTransitionError = "nStateTransitionError",
    NTakeover = "nTakeover",
    NTransferred = "nTransferred",
    OAudioMessageCount = "oAudioMessageCount",
    OExternalAudioMessageCount = "oExternalAudioMessageCount",
    OExternalMediaCount = "oExternalMediaCount",
    OFlowMilestone = "oFlowMilestone",
    OMediaCount = "oMediaCount",
    OMessageCount = "oMessageCount",
    OMessageSegmentCount = "oMessageSegmentCount",
    OMessageTurn = "oMessageTurn",
    OSkillExpressionApplications = "oSkillExpressionApplications",
    TAbandon = "tAbandon",
    TAcd = "tAcd",
    TActiveCallback = "tActiveCallback",
    TActiveCallbackComplete = "tActiveCallbackComplete",
    TAcw = "tAcw",
    TAgentResponseTime = "tAgentResponseTime",
    TAgentVideoConnected = "tAgentVideoConnected",
    TAlert = "tAlert",
    TAnswered = "tAnswered",
    TAverageAgentResponseTime = "tAverageAgentResponseTime",
    TAverageCustomerResponseTime = "tAverageCustomerResponseTime",
    TBarging = "tBarging",
    TCallbackAbandon = "tCallbackAbandon",
    TCallbackConnect = "tCallbackConnect",
    TCallbackNotReached = "tCallbackNotReached",
    TCallbackVirtualWait = "tCallbackVirtualWait",
    TCfcAbandon = "tCfcAbandon",
    TCfcAcd = "tCfcAcd",
    TCfcAnswered = "tCfcAnswered",
    TCfcFlowOut = "tCfcFlowOut",
    TCoaching = "tCoaching",
    TCoachingComplete = "tCoachingComplete",
    TConnected = "tConnected",
    TContacting = "tContacting",
    TConversationDuration = "tConversationDuration",
    TDialing = "tDialing",
    TFirstConnect = "tFirstConnect",
    TFirstDial = "tFirstDial",
    TFirstEngagement = "tFirstEngagement",
    TFirstResponse = "tFirstResponse",
    TFlow = "tFlow",
    TFlowDisconnect = "tFlowDisconnect",
    TFlowExit = "tFlowExit",
    TFlowOut = "tFlowOut",
    TFlowOutcome = "tFlowOutcome",
    THandle = "tHandle",
    THeld = "tHeld",
    THeldComplete = "tHeldComplete",
    TIvr = "tIvr",
    TMonitoring = "tMonitoring",
    TMonitoringComplete = "tMonitoringComplete",
    TNotResponding = "tNotResponding",
    TPark = "tPark",
    TParkComplete = "tParkComplete",
    TScreenMonitoring = "tScreenMonitoring",
    TShortAbandon = "tShortAbandon",
    TSnippetRecord = "tSnippetRecord",
    TTalk = "tTalk",
    TTalkComplete = "tTalkComplete",
    TTransmitting = "tTransmitting",
    TUserResponseTime = "tUserResponseTime",
    TVoicemail = "tVoicemail",
}

#[model]
pub enum ConversationDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum ConversationDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum EvaluationDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum EvaluationDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum EvaluationDetailQueryPredicateDimension {
    AssigneeApplicable = "assigneeApplicable",
    AssigneeId = "assigneeId",
    CalibrationId = "calibrationId",
    ContextId = "contextId",
    Deleted = "deleted",
    EvaluationId = "evaluationId",
    EvaluationStatus = "evaluationStatus",
    EvaluatorId = "evaluatorId",
    EventTime = "eventTime",
    FormId = "formId",
    FormName = "formName",
    QueueId = "queueId",
    Released = "released",
    Rescored = "rescored",
    SystemSubmitted = "systemSubmitted",
    UserId = "userId",
}

#[model]
pub enum EvaluationDetailQueryPredicateMetric {
    OTotalCriticalScore = "oTotalCriticalScore",
    OTotalScore = "oTotalScore",
}

#[model]
pub enum EvaluationDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum EvaluationDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum ResolutionDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ResolutionDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ResolutionDetailQueryPredicateMetric {
    NNextContactAvoided = "nNextContactAvoided",
}

#[model]
pub enum ResolutionDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum ResolutionDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum SegmentDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SegmentDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SegmentDetailQueryPredicateDimension {
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    AgentAssistantId = "agentAssistantId",
    AgentOwned = "agentOwned",
    Ani = "ani",
    Authenticated = "authenticated",
    BargedParticipantId = "bargedParticipantId",
    CallbackNumber = "callbackNumber",
    CallbackScheduledTime = "callbackScheduledTime",
    CanonicalExternalContactId = "canonicalExternalContactId",
    Cleared = "cleared",
    CoachedParticipantId = "coachedParticipantId",
    Conference = "conference",
    DeliveryPushed = "deliveryPushed",
    DeliveryStatus = "deliveryStatus",
    DestinationAddress = "destinationAddress",
    DestinationConversationId = "destinationConversationId",
    DetectedSpeechEnd = "detectedSpeechEnd",
    DetectedSpeechStart = "detectedSpeechStart",
    Direction = "direction",
    DisconnectType = "disconnectType",
    Dnis = "dnis",
    EdgeId = "edgeId",
    EngagementSource = "engagementSource",
    ErrorCode = "errorCode",
    ExitReason = "exitReason",
    ExtendedDeliveryStatus = "extendedDeliveryStatus",
    ExternalContactId = "externalContactId",
    ExternalOrganizationId = "externalOrganizationId",
    FlaggedReason = "flaggedReason",
    FlowId = "flowId",
    FlowName = "flowName",
    FlowOutType = "flowOutType",
    FlowOutcome = "flowOutcome",
    FlowOutcomeId = "flowOutcomeId",
    FlowOutcomeValue = "flowOutcomeValue",
    FlowVersion = "flowVersion",
    GroupId = "groupId",
    JourneyActionId = "journeyActionId",
    JourneyActionMapId = "journeyActionMapId",
    JourneyCustomerId = "journeyCustomerId",
    JourneyCustomerIdType = "journeyCustomerIdType",
    JourneyCustomerSessionId = "journeyCustomerSessionId",
    MediaCount = "mediaCount",
    MediaType = "mediaType",
    MessageType = "messageType",
    MonitoredParticipantId = "monitoredParticipantId",
    OutboundCampaignId = "outboundCampaignId",
    OutboundContactId = "outboundContactId",
    OutboundContactListId = "outboundContactListId",
    ParticipantName = "participantName",
    ProtocolCallId = "protocolCallId",
    Provider = "provider",
    Purpose = "purpose",
    QueueId = "queueId",
    Recording = "recording",
    Remote = "remote",
    RemoteNameDisplayable = "remoteNameDisplayable",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    ScoredAgentId = "scoredAgentId",
    ScreenMonitoredUserId = "screenMonitoredUserId",
    ScreenRecording = "screenRecording",
    ScriptId = "scriptId",
    SegmentEnd = "segmentEnd",
    SegmentType = "segmentType",
    SessionDnis = "sessionDnis",
    SipResponseCode = "sipResponseCode",
    SkillExpressionId = "skillExpressionId",
    SnippetRecording = "snippetRecording",
    Subject = "subject",
    TeamId = "teamId",
    TransferTargetAddress = "transferTargetAddress",
    TransferTargetName = "transferTargetName",
    TransferType = "transferType",
    UsedRouting = "usedRouting",
    UserId = "userId",
    WrapUpCode = "wrapUpCode",
    WrapUpNote = "wrapUpNote",
}

#[model]
pub enum SegmentDetailQueryPredicateMetric {
    TSegmentDuration = "tSegmentDuration",
}

#[model]
pub enum SegmentDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum SegmentDetailQueryPredicatePropertyType {
    Bool = "bool",
    Integer = "integer",
    Real = "real",
    Date = "date",
    String = "string",
    Uuid = "uuid",
}

#[model]
pub enum SegmentDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum SurveyDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SurveyDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SurveyDetailQueryPredicateDimension {
    EventTime = "eventTime",
    QueueId = "queueId",
    SurveyCompletedDate = "surveyCompletedDate",
    SurveyFormContextId = "surveyFormContextId",
    SurveyFormId = "surveyFormId",
    SurveyId = "surveyId",
    SurveyPartialResponse = "surveyPartialResponse",
    SurveyPromoterScore = "surveyPromoterScore",
    SurveyStatus = "surveyStatus",
    SurveyType = "surveyType",
    UserId = "userId",
}

#[model]
pub enum SurveyDetailQueryPredicateMetric {
    OSurveyTotalScore = "oSurveyTotalScore",
}

#[model]
pub enum SurveyDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum SurveyDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum TextBotUserAgentName {
    Phone = "Phone",
    Sms = "SMS",
    GenesysWebWidget = "GenesysWebWidget",
    FacebookMessenger = "FacebookMessenger",
    WeChat = "WeChat",
    Whatsapp = "Whatsapp",
    AppleBusinessChat = "AppleBusinessChat",
    Apple = "Apple",
    Telegram = "Telegram",
    Slack = "Slack",
    Signal = "Signal",
    Line = "Line",
    Discord = "Discord",
    TwitterDirectMessage = "TwitterDirectMessage",
    Open = "Open",
    Instagram = "Instagram",
    Other = "Other",
    Unknown = "Unknown",
}
