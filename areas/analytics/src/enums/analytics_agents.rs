// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AgentStateAgentQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum AgentStateAgentQueryPredicateDimension {
    ActiveQueueId = "activeQueueId",
    InactiveQueueId = "inactiveQueueId",
    QueueId = "queueId",
    AssignedSkillId = "assignedSkillId",
    AssignedLanguageId = "assignedLanguageId",
    DivisionId = "divisionId",
    UserId = "userId",
    ManagerId = "managerId",
    SystemPresence = "systemPresence",
    OrganizationPresenceId = "organizationPresenceId",
    RoutingStatus = "routingStatus",
    IsOutOfOffice = "isOutOfOffice",
    Online = "online",
    TeamId = "teamId",
    ManagementUnitId = "managementUnitId",
    BusinessUnitId = "businessUnitId",
    AdherenceState = "adherenceState",
    AdherenceImpact = "adherenceImpact",
    ScheduledActivityCodeId = "scheduledActivityCodeId",
    ScheduledActivityCategory = "scheduledActivityCategory",
    ActualActivityCategory = "actualActivityCategory",
}

#[model]
pub enum AgentStatePresenceCountSystemPresence {
    Unknown = "UNKNOWN",
    Available = "AVAILABLE",
    Away = "AWAY",
    Busy = "BUSY",
    Offline = "OFFLINE",
    Idle = "IDLE",
    OnQueue = "ON_QUEUE",
    Meal = "MEAL",
    Training = "TRAINING",
    Meeting = "MEETING",
    Break = "BREAK",
}

#[model]
pub enum AgentStateQueryRequestSessionOrder {
    Asc = "asc",
    Desc = "desc",
}

#[model]
pub enum AgentStateQueryRequestSessionOrderBy {
    SegmentStart = "segmentStart",
    SessionStart = "sessionStart",
}

#[model]
pub enum AgentStateQueryRequestUserOrder {
    Asc = "asc",
    Desc = "desc",
}

#[model]
pub enum AgentStateQueryRequestUserOrderBy {
    UserName = "userName",
    SegmentStart = "segmentStart",
    SessionStart = "sessionStart",
    PresenceDate = "presenceDate",
    RoutingStatusDate = "routingStatusDate",
    SystemPresence = "systemPresence",
    RoutingStatus = "routingStatus",
    OrganizationPresenceId = "organizationPresenceId",
    AdherenceDate = "adherenceDate",
}

#[model]
pub enum AgentStateRoutingStatusCountRoutingStatus {
    Unknown = "UNKNOWN",
    OffQueue = "OFF_QUEUE",
    Idle = "IDLE",
    Interacting = "INTERACTING",
    NotResponding = "NOT_RESPONDING",
    Communicating = "COMMUNICATING",
}

#[model]
pub enum AgentStateSegmentTypeCountSegmentType {
    Alert = "alert",
    Barging = "barging",
    Callback = "callback",
    Coaching = "coaching",
    Contacting = "contacting",
    Converting = "converting",
    Delay = "delay",
    Dialing = "dialing",
    Hold = "hold",
    Interact = "interact",
    Ivr = "ivr",
    Monitoring = "monitoring",
    Parked = "parked",
    Scheduled = "scheduled",
    Screenmonitoring = "screenmonitoring",
    Sharing = "sharing",
    System = "system",
    Transmitting = "transmitting",
    Unknown = "unknown",
    Uploading = "uploading",
    Voicemail = "voicemail",
    Wrapup = "wrapup",
}

#[model]
pub enum AgentStateSessionFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum AgentStateSessionQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum AgentStateSessionQueryPredicateDimension {
    MediaType = "mediaType",
    OriginatingDirection = "originatingDirection",
    RequestedLanguageId = "requestedLanguageId",
    RequestedRoutingSkillId = "requestedRoutingSkillId",
    RoutedQueueId = "routedQueueId",
    SegmentType = "segmentType",
}

#[model]
pub enum AgentStateUserFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum AnalyticsAgentStateAgentResponseRoutingStatus {
    Unknown = "UNKNOWN",
    OffQueue = "OFF_QUEUE",
    Idle = "IDLE",
    Interacting = "INTERACTING",
    NotResponding = "NOT_RESPONDING",
    Communicating = "COMMUNICATING",
}

#[model]
pub enum AnalyticsAgentStateAgentResponseSystemPresence {
    Unknown = "UNKNOWN",
    Available = "AVAILABLE",
    Away = "AWAY",
    Busy = "BUSY",
    Offline = "OFFLINE",
    Idle = "IDLE",
    OnQueue = "ON_QUEUE",
    Meal = "MEAL",
    Training = "TRAINING",
    Meeting = "MEETING",
    Break = "BREAK",
}

#[model]
pub enum AnalyticsAgentStateAgentSessionResultMediaType {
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
pub enum AnalyticsAgentStateAgentSessionResultOriginatingDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum AnalyticsAgentStateAgentSessionResultSegmentType {
    Alert = "alert",
    Barging = "barging",
    Callback = "callback",
    Coaching = "coaching",
    Contacting = "contacting",
    Converting = "converting",
    Delay = "delay",
    Dialing = "dialing",
    Hold = "hold",
    Interact = "interact",
    Ivr = "ivr",
    Monitoring = "monitoring",
    Parked = "parked",
    Scheduled = "scheduled",
    Screenmonitoring = "screenmonitoring",
    Sharing = "sharing",
    System = "system",
    Transmitting = "transmitting",
    Unknown = "unknown",
    Uploading = "uploading",
    Voicemail = "voicemail",
    Wrapup = "wrapup",
}
