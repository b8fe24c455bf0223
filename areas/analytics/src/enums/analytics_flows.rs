// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FlowActivityEntityDataActiveRouting {
    Bullseye = "Bullseye",
    Conditional = "Conditional",
    Direct = "Direct",
    Last = "Last",
    Manual = "Manual",
    Predictive = "Predictive",
    Preferred = "Preferred",
    Standard = "Standard",
    Vip = "Vip",
}

#[model]
pub enum FlowActivityEntityDataDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum FlowActivityEntityDataFlowType {
    Bot = "BOT",
    Commonmodule = "COMMONMODULE",
    Digitalbot = "DIGITALBOT",
    Emailsend = "EMAILSEND",
    Inboundcall = "INBOUNDCALL",
    Inboundchat = "INBOUNDCHAT",
    Inboundemail = "INBOUNDEMAIL",
    Inboundshortmessage = "INBOUNDSHORTMESSAGE",
    Inqueuecall = "INQUEUECALL",
    Inqueueemail = "INQUEUEEMAIL",
    Inqueueshortmessage = "INQUEUESHORTMESSAGE",
    Outboundcall = "OUTBOUNDCALL",
    Securecall = "SECURECALL",
    Speech = "SPEECH",
    Surveyinvite = "SURVEYINVITE",
    Voice = "VOICE",
    Voicemail = "VOICEMAIL",
    Voicesurvey = "VOICESURVEY",
    Workflow = "WORKFLOW",
    Workitem = "WORKITEM",
}

#[model]
pub enum FlowActivityEntityDataMediaType {
    Callback = "callback",
    Chat = "chat",
    Cobrowse = "cobrowse",
    Email = "email",
    Internalmessage = "internalmessage",
    Message = "message",
    Screenmonitoring = "screenmonitoring",
    Screenshare = "screenshare",
    Unknown = "unknown",
    Video = "video",
    Voice = "voice",
}

#[model]
pub enum FlowActivityEntityDataMetric {
    OFlow = "oFlow",
}

#[model]
pub enum FlowActivityEntityDataRequestedRoutings {
    Bullseye = "Bullseye",
    Conditional = "Conditional",
    Direct = "Direct",
    Last = "Last",
    Manual = "Manual",
    Predictive = "Predictive",
    Preferred = "Preferred",
    Standard = "Standard",
    Vip = "Vip",
}

#[model]
pub enum FlowActivityEntityDataUsedRouting {
    Bullseye = "Bullseye",
    Conditional = "Conditional",
    Direct = "Direct",
    Last = "Last",
    Manual = "Manual",
    Predictive = "Predictive",
    Preferred = "Preferred",
    Standard = "Standard",
    Vip = "Vip",
}

#[model]
pub enum FlowActivityMetricValueMetric {
    OFlow = "oFlow",
}

#[model]
pub enum FlowActivityQueryGroupBy {
    ActiveRouting = "activeRouting",
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    AgentScore = "agentScore",
    Ani = "ani",
    ConversationId = "conversationId",
    ConvertedFrom = "convertedFrom",
    ConvertedTo = "convertedTo",
    Direction = "direction",
    Dnis = "dnis",
    FlowId = "flowId",
    FlowType = "flowType",
    MediaType = "mediaType",
    ParticipantName = "participantName",
    QueueId = "queueId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    RoutingPriority = "routingPriority",
    ScoredAgentId = "scoredAgentId",
    SessionId = "sessionId",
    TeamId = "teamId",
    UsedRouting = "usedRouting",
    UserId = "userId",
}

#[model]
pub enum FlowActivityQueryOrder {
    Asc = "asc",
    Desc = "desc",
    Unordered = "unordered",
}

#[model]
pub enum FlowActivityQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowActivityQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowActivityQueryMetricMetric {
    OFlow = "oFlow",
}

#[model]
pub enum FlowActivityQueryPredicateDimension {
    ActiveRouting = "activeRouting",
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    AgentScore = "agentScore",
    Ani = "ani",
    ConversationId = "conversationId",
    ConvertedFrom = "convertedFrom",
    ConvertedTo = "convertedTo",
    Direction = "direction",
    Dnis = "dnis",
    FlowId = "flowId",
    FlowType = "flowType",
    MediaType = "mediaType",
    ParticipantName = "participantName",
    QueueId = "queueId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    RoutingPriority = "routingPriority",
    ScoredAgentId = "scoredAgentId",
    SessionId = "sessionId",
    TeamId = "teamId",
    UsedRouting = "usedRouting",
    UserId = "userId",
}

#[model]
pub enum FlowActivityQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum FlowActivityQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum FlowActivityResponseEntityIdDimension {
    ActiveRouting = "activeRouting",
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    AgentScore = "agentScore",
    Ani = "ani",
    ConversationId = "conversationId",
    ConvertedFrom = "convertedFrom",
    ConvertedTo = "convertedTo",
    Direction = "direction",
    Dnis = "dnis",
    FlowId = "flowId",
    FlowType = "flowType",
    MediaType = "mediaType",
    ParticipantName = "participantName",
    QueueId = "queueId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    RoutingPriority = "routingPriority",
    ScoredAgentId = "scoredAgentId",
    SessionId = "sessionId",
    TeamId = "teamId",
    UsedRouting = "usedRouting",
    UserId = "userId",
}

#[model]
pub enum FlowAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowAggregateQueryPredicateDimension {
    ActiveRouting = "activeRouting",
    ActiveSkillId = "activeSkillId",
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    AgentAssistantId = "agentAssistantId",
    AgentBullseyeRing = "agentBullseyeRing",
    AgentOwned = "agentOwned",
    AgentRank = "agentRank",
    AgentScore = "agentScore",
    Ani = "ani",
    AssignerId = "assignerId",
    Authenticated = "authenticated",
    CanonicalExternalContactId = "canonicalExternalContactId",
    ConversationId = "conversationId",
    ConversationInitiator = "conversationInitiator",
    ConvertedFrom = "convertedFrom",
    ConvertedTo = "convertedTo",
    CustomerParticipation = "customerParticipation",
    DeliveryStatus = "deliveryStatus",
    DestinationAddress = "destinationAddress",
    Direction = "direction",
    DisconnectType = "disconnectType",
    DivisionId = "divisionId",
    Dnis = "dnis",
    EdgeId = "edgeId",
    EligibleAgentCount = "eligibleAgentCount",
    EndingLanguage = "endingLanguage",
    EntryReason = "entryReason",
    EntryType = "entryType",
    ErrorCode = "errorCode",
    ExitReason = "exitReason",
    ExtendedDeliveryStatus = "extendedDeliveryStatus",
    ExternalContactId = "externalContactId",
    ExternalMediaCount = "externalMediaCount",
    ExternalOrganizationId = "externalOrganizationId",
    ExternalTag = "externalTag",
    FirstQueue = "firstQueue",
    FlaggedReason = "flaggedReason",
    FlowId = "flowId",
    FlowInType = "flowInType",
    FlowMilestoneId = "flowMilestoneId",
    FlowName = "flowName",
    FlowOutType = "flowOutType",
    FlowOutcome = "flowOutcome",
    FlowOutcomeId = "flowOutcomeId",
    FlowOutcomeValue = "flowOutcomeValue",
    FlowSubType = "flowSubType",
    FlowType = "flowType",
    FlowVersion = "flowVersion",
    GroupId = "groupId",
    InteractionType = "interactionType",
    JourneyActionId = "journeyActionId",
    JourneyActionMapId = "journeyActionMapId",
    JourneyActionMapVersion = "journeyActionMapVersion",
    JourneyCustomerId = "journeyCustomerId",
    JourneyCustomerIdType = "journeyCustomerIdType",
    JourneyCustomerSessionId = "journeyCustomerSessionId",
    JourneyCustomerSessionIdType = "journeyCustomerSessionIdType",
    KnowledgeBaseId = "knowledgeBaseId",
    MediaCount = "mediaCount",
    MediaType = "mediaType",
    MessageType = "messageType",
    OriginatingDirection = "originatingDirection",
    OutboundCampaignId = "outboundCampaignId",
    OutboundContactId = "outboundContactId",
    OutboundContactListId = "outboundContactListId",
    ParticipantName = "participantName",
    PeerId = "peerId",
    ProposedAgentId = "proposedAgentId",
    Provider = "provider",
    Purpose = "purpose",
    QueueId = "queueId",
    RecognitionFailureReason = "recognitionFailureReason",
    Remote = "remote",
    RemovedSkillId = "removedSkillId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    RoomId = "roomId",
    RoutingPriority = "routingPriority",
    RoutingRing = "routingRing",
    RoutingRule = "routingRule",
    RoutingRuleType = "routingRuleType",
    ScoredAgentId = "scoredAgentId",
    SelectedAgentId = "selectedAgentId",
    SelectedAgentRank = "selectedAgentRank",
    SelfServed = "selfServed",
    SessionDnis = "sessionDnis",
    SessionId = "sessionId",
    SkillExpressionId = "skillExpressionId",
    StartingLanguage = "startingLanguage",
    StationId = "stationId",
    TeamId = "teamId",
    TransferTargetAddress = "transferTargetAddress",
    TransferTargetName = "transferTargetName",
    TransferType = "transferType",
    UsedRouting = "usedRouting",
    UserId = "userId",
    VideoPresent = "videoPresent",
    WaitingInteractionCount = "waitingInteractionCount",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum FlowAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum FlowAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum FlowAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum FlowAggregationQueryGroupBy {
    ActiveRouting = "activeRouting",
    ActiveSkillId = "activeSkillId",
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    AgentAssistantId = "agentAssistantId",
    AgentBullseyeRing = "agentBullseyeRing",
    AgentOwned = "agentOwned",
    AgentRank = "agentRank",
    AgentScore = "agentScore",
    Ani = "ani",
    AssignerId = "assignerId",
    Authenticated = "authenticated",
    ConversationId = "conversationId",
    ConversationInitiator = "conversationInitiator",
    ConvertedFrom = "convertedFrom",
    ConvertedTo = "convertedTo",
    CustomerParticipation = "customerParticipation",
    DeliveryStatus = "deliveryStatus",
    DestinationAddress = "destinationAddress",
    Direction = "direction",
    DisconnectType = "disconnectType",
    DivisionId = "divisionId",
    Dnis = "dnis",
    EdgeId = "edgeId",
    EligibleAgentCount = "eligibleAgentCount",
    EndingLanguage = "endingLanguage",
    EntryReason = "entryReason",
    EntryType = "entryType",
    ErrorCode = "errorCode",
    ExitReason = "exitReason",
    ExtendedDeliveryStatus = "extendedDeliveryStatus",
    ExternalContactId = "externalContactId",
    ExternalMediaCount = "externalMediaCount",
    ExternalOrganizationId = "externalOrganizationId",
    ExternalTag = "externalTag",
    FirstQueue = "firstQueue",
    FlaggedReason = "flaggedReason",
    FlowId = "flowId",
    FlowInType = "flowInType",
    FlowMilestoneId = "flowMilestoneId",
    FlowName = "flowName",
    FlowOutType = "flowOutType",
    FlowOutcome = "flowOutcome",
    FlowOutcomeId = "flowOutcomeId",
    FlowOutcomeValue = "flowOutcomeValue",
    FlowSubType = "flowSubType",
    FlowType = "flowType",
    FlowVersion = "flowVersion",
    GroupId = "groupId",
    InteractionType = "interactionType",
    JourneyActionId = "journeyActionId",
    JourneyActionMapId = "journeyActionMapId",
    JourneyActionMapVersion = "journeyActionMapVersion",
    JourneyCustomerId = "journeyCustomerId",
    JourneyCustomerIdType = "journeyCustomerIdType",
    JourneyCustomerSessionId = "journeyCustomerSessionId",
    JourneyCustomerSessionIdType = "journeyCustomerSessionIdType",
    KnowledgeBaseId = "knowledgeBaseId",
    MediaCount = "mediaCount",
    MediaType = "mediaType",
    MessageType = "messageType",
    OriginatingDirection = "originatingDirection",
    OutboundCampaignId = "outboundCampaignId",
    OutboundContactId = "outboundContactId",
    OutboundContactListId = "outboundContactListId",
    ParticipantName = "participantName",
    PeerId = "peerId",
    ProposedAgentId = "proposedAgentId",
    Provider = "provider",
    Purpose = "purpose",
    QueueId = "queueId",
    RecognitionFailureReason = "recognitionFailureReason",
    Remote = "remote",
    RemovedSkillId = "removedSkillId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    RoomId = "roomId",
    RoutingPriority = "routingPriority",
    RoutingRing = "routingRing",
    RoutingRule = "routingRule",
    RoutingRuleType = "routingRuleType",
    ScoredAgentId = "scoredAgentId",
    SelectedAgentId = "selectedAgentId",
    SelectedAgentRank = "selectedAgentRank",
    SelfServed = "selfServed",
    SessionDnis = "sessionDnis",
    SessionId = "sessionId",
    SkillExpressionId = "skillExpressionId",
    StartingLanguage = "startingLanguage",
    StationId = "stationId",
    TeamId = "teamId",
    TransferTargetAddress = "transferTargetAddress",
    TransferTargetName = "transferTargetName",
    TransferType = "transferType",
    UsedRouting = "usedRouting",
    UserId = "userId",
    VideoPresent = "videoPresent",
    WaitingInteractionCount = "waitingInteractionCount",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum FlowAggregationQueryMetrics {
    NFlow = "nFlow",
    NFlowMilestone = "nFlowMilestone",
    NFlowOutcome = "nFlowOutcome",
    NFlowOutcomeFailed = "nFlowOutcomeFailed",
    OFlowMilestone = "oFlowMilestone",
    TFlow = "tFlow",
    TFlowDisconnect = "tFlowDisconnect",
    TFlowExit = "tFlowExit",
    TFlowOutcome = "tFlowOutcome",
}

#[model]
pub enum FlowAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum FlowAggregationViewTarget {
    NFlow = "nFlow",
    NFlowMilestone = "nFlowMilestone",
    NFlowOutcome = "nFlowOutcome",
    NFlowOutcomeFailed = "nFlowOutcomeFailed",
    OFlowMilestone = "oFlowMilestone",
    TFlow = "tFlow",
    TFlowDisconnect = "tFlowDisconnect",
    TFlowExit = "tFlowExit",
    TFlowOutcome = "tFlowOutcome",
}

#[model]
pub enum FlowAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum FlowAsyncAggregationQueryGroupBy {
    ActiveRouting = "activeRouting",
    ActiveSkillId = "activeSkillId",
    AddressFrom = "addressFrom",
    AddressTo = "addressTo",
    AgentAssistantId = "agentAssistantId",
    AgentBullseyeRing = "agentBullseyeRing",
    AgentOwned = "agentOwned",
    AgentRank = "agentRank",
    AgentScore = "agentScore",
    Ani = "ani",
    AssignerId = "assignerId",
    Authenticated = "authenticated",
    ConversationId = "conversationId",
    ConversationInitiator = "conversationInitiator",
    ConvertedFrom = "convertedFrom",
    ConvertedTo = "convertedTo",
    CustomerParticipation = "customerParticipation",
    DeliveryStatus = "deliveryStatus",
    DestinationAddress = "destinationAddress",
    Direction = "direction",
    DisconnectType = "disconnectType",
    DivisionId = "divisionId",
    Dnis = "dnis",
    EdgeId = "edgeId",
    EligibleAgentCount = "eligibleAgentCount",
    EndingLanguage = "endingLanguage",
    EntryReason = "entryReason",
    EntryType = "entryType",
    ErrorCode = "errorCode",
    ExitReason = "exitReason",
    ExtendedDeliveryStatus = "extendedDeliveryStatus",
    ExternalContactId = "externalContactId",
    ExternalMediaCount = "externalMediaCount",
    ExternalOrganizationId = "externalOrganizationId",
    ExternalTag = "externalTag",
    FirstQueue = "firstQueue",
    FlaggedReason = "flaggedReason",
    FlowId = "flowId",
    FlowInType = "flowInType",
    FlowMilestoneId = "flowMilestoneId",
    FlowName = "flowName",
    FlowOutType = "flowOutType",
    FlowOutcome = "flowOutcome",
    FlowOutcomeId = "flowOutcomeId",
    FlowOutcomeValue = "flowOutcomeValue",
    FlowSubType = "flowSubType",
    FlowType = "flowType",
    FlowVersion = "flowVersion",
    GroupId = "groupId",
    InteractionType = "interactionType",
    JourneyActionId = "journeyActionId",
    JourneyActionMapId = "journeyActionMapId",
    JourneyActionMapVersion = "journeyActionMapVersion",
    JourneyCustomerId = "journeyCustomerId",
    JourneyCustomerIdType = "journeyCustomerIdType",
    JourneyCustomerSessionId = "journeyCustomerSessionId",
    JourneyCustomerSessionIdType = "journeyCustomerSessionIdType",
    KnowledgeBaseId = "knowledgeBaseId",
    MediaCount = "mediaCount",
    MediaType = "mediaType",
    MessageType = "messageType",
    OriginatingDirection = "originatingDirection",
    OutboundCampaignId = "outboundCampaignId",
    OutboundContactId = "outboundContactId",
    OutboundContactListId = "outboundContactListId",
    ParticipantName = "participantName",
    PeerId = "peerId",
    ProposedAgentId = "proposedAgentId",
    Provider = "provider",
    Purpose = "purpose",
    QueueId = "queueId",
    RecognitionFailureReason = "recognitionFailureReason",
    Remote = "remote",
    RemovedSkillId = "removedSkillId",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRouting = "requestedRouting",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    RoomId = "roomId",
    RoutingPriority = "routingPriority",
    RoutingRing = "routingRing",
    RoutingRule = "routingRule",
    RoutingRuleType = "routingRuleType",
    ScoredAgentId = "scoredAgentId",
    SelectedAgentId = "selectedAgentId",
    SelectedAgentRank = "selectedAgentRank",
    SelfServed = "selfServed",
    SessionDnis = "sessionDnis",
    SessionId = "sessionId",
    SkillExpressionId = "skillExpressionId",
    StartingLanguage = "startingLanguage",
    StationId = "stationId",
    TeamId = "teamId",
    TransferTargetAddress = "transferTargetAddress",
    TransferTargetName = "transferTargetName",
    TransferType = "transferType",
    UsedRouting = "usedRouting",
    UserId = "userId",
    VideoPresent = "videoPresent",
    WaitingInteractionCount = "waitingInteractionCount",
    WrapUpCode = "wrapUpCode",
}

#[model]
pub enum FlowAsyncAggregationQueryMetrics {
    NFlow = "nFlow",
    NFlowMilestone = "nFlowMilestone",
    NFlowOutcome = "nFlowOutcome",
    NFlowOutcomeFailed = "nFlowOutcomeFailed",
    OFlowMilestone = "oFlowMilestone",
    TFlow = "tFlow",
    TFlowDisconnect = "tFlowDisconnect",
    TFlowExit = "tFlowExit",
    TFlowOutcome = "tFlowOutcome",
}

#[model]
pub enum FlowObservationQueryDetailMetrics {
    OFlow = "oFlow",
}

#[model]
pub enum FlowObservationQueryMetrics {
    OFlow = "oFlow",
}

#[model]
pub enum FlowObservationQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowObservationQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum FlowObservationQueryPredicateDimension {
    FlowId = "flowId",
    MediaType = "mediaType",
}

#[model]
pub enum FlowObservationQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum FlowObservationQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum ObservationValueDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum ObservationValueRequestedRoutings {
    Bullseye = "Bullseye",
    Conditional = "Conditional",
    Direct = "Direct",
    Last = "Last",
    Manual = "Manual",
    Predictive = "Predictive",
    Preferred = "Preferred",
    Standard = "Standard",
    Vip = "Vip",
}

#[model]
pub enum ObservationValueUsedRouting {
    Bullseye = "Bullseye",
    Conditional = "Conditional",
    Direct = "Direct",
    Last = "Last",
    Manual = "Manual",
    Predictive = "Predictive",
    Preferred = "Preferred",
    Standard = "Standard",
    Vip = "Vip",
}
