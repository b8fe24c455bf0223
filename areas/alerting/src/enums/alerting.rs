// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AlertNotificationNotificationTypes {
    Sms = "Sms",
    Device = "Device",
    Email = "Email",
    Push = "Push",
}

#[model]
pub enum AlertRequestType {
    Mute = "Mute",
    Snooze = "Snooze",
    Unread = "Unread",
    Close = "Close",
}

#[model]
pub enum AlertRulePropertiesType {
    ConversationMetrics = "ConversationMetrics",
    UserPresence = "UserPresence",
    WorkforceManagement = "WorkforceManagement",
    OperationalConsole = "OperationalConsole",
    Unknown = "Unknown",
}

#[model]
pub enum AlertSummaryMetricType {
    Interval = "Interval",
    Instance = "Instance",
}

#[model]
pub enum AlertSummaryEntityEntityType {
    User = "User",
    Group = "Group",
    Queue = "Queue",
    Team = "Team",
    TeamMembers = "TeamMembers",
    Organization = "Organization",
}

#[model]
pub enum CommonAlertBulkUpdateRequestType {
    Mute = "Mute",
    Snooze = "Snooze",
    Unread = "Unread",
    Close = "Close",
}

#[model]
pub enum CommonAllAlertUpdateRequestType {
    Mute = "Mute",
    Snooze = "Snooze",
    Unread = "Unread",
    Close = "Close",
}

#[model]
pub enum CommonRuleType {
    ConversationMetrics = "ConversationMetrics",
    UserPresence = "UserPresence",
    WorkforceManagement = "WorkforceManagement",
    OperationalConsole = "OperationalConsole",
    Unknown = "Unknown",
}

#[model]
pub enum CommonRuleBulkUpdateNotificationsRequestTypesToAdd {
    Sms = "Sms",
    Device = "Device",
    Email = "Email",
    Push = "Push",
}

#[model]
pub enum CommonRuleBulkUpdateNotificationsRequestTypesToRemove {
    Sms = "Sms",
    Device = "Device",
    Email = "Email",
    Push = "Push",
}

#[model]
pub enum CommonRuleConditionsType {
    And = "And",
    Or = "Or",
    Not = "Not",
}

#[model]
pub enum CommonRulePredicateComparisonOperator {
    Gt = "Gt",
    Gte = "Gte",
    Lt = "Lt",
    Lte = "Lte",
    Eq = "Eq",
    Ne = "Ne",
}

#[model]
pub enum CommonRulePredicateMediaType {
    Voice = "Voice",
    Chat = "Chat",
    Email = "Email",
    Callback = "Callback",
    Message = "Message",
}

#[model]
pub enum CommonRulePredicateMetric {
    NAbandon = "nAbandon",
    NConnected = "nConnected",
    NInteractions = "nInteractions",
    NOffered = "nOffered",
    NOutbound = "nOutbound",
    NTransferred = "nTransferred",
    ServiceLevel = "serviceLevel",
    OServiceLevel = "oServiceLevel",
    OWaiting = "oWaiting",
    TAbandon = "tAbandon",
    TAcw = "tAcw",
    TAlert = "tAlert",
    TAnswered = "tAnswered",
    THandle = "tHandle",
    THeldComplete = "tHeldComplete",
    TTalkComplete = "tTalkComplete",
    TWait = "tWait",
    TTalk = "tTalk",
    THeld = "tHeld",
    TOrganizationPresence = "tOrganizationPresence",
    TSystemPresence = "tSystemPresence",
    TAgentRoutingStatus = "tAgentRoutingStatus",
    OUserRoutingStatuses = "oUserRoutingStatuses",
    OUserPresences = "oUserPresences",
    OInteracting = "oInteracting",
    TFlowOut = "tFlowOut",
    TAdherenceStatus = "tAdherenceStatus",
    NEvents = "nEvents",
}

#[model]
pub enum CommonRulePredicateMetricType {
    Interval = "Interval",
    Instance = "Instance",
}

#[model]
pub enum CommonRulePredicateMetricValueType {
    Count = "Count",
    Min = "Min",
    Timer = "Timer",
    Max = "Max",
    Percentage = "Percentage",
    Average = "Average",
    Observation = "Observation",
}

#[model]
pub enum CommonRulePredicateEntityEntityType {
    User = "User",
    Group = "Group",
    Queue = "Queue",
    Team = "Team",
    TeamMembers = "TeamMembers",
    Organization = "Organization",
}

#[model]
pub enum GetAlertQueryAlertStatus {
    Active = "Active",
    Inactive = "Inactive",
    All = "All",
}

#[model]
pub enum GetAlertQueryQueryType {
    Info = "Info",
    Count = "Count",
}

#[model]
pub enum GetAlertQueryRuleType {
    Conversation = "Conversation",
    Presence = "Presence",
    All = "All",
}

#[model]
pub enum GetAlertQuerySortBy {
    Name = "Name",
    DateStart = "DateStart",
}

#[model]
pub enum GetAlertQuerySortOrder {
    Asc = "Asc",
    Desc = "Desc",
}

#[model]
pub enum GetAlertQueryViewedStatus {
    Unread = "Unread",
    Read = "Read",
    All = "All",
}

#[model]
pub enum GetRulesQueryEnabledType {
    Enabled = "Enabled",
    Disabled = "Disabled",
    All = "All",
}

#[model]
pub enum GetRulesQueryNameSearchType {
    Exact = "Exact",
    Contains = "Contains",
    Unknown = "Unknown",
}

#[model]
pub enum GetRulesQueryQueryType {
    Info = "Info",
    Count = "Count",
}

#[model]
pub enum GetRulesQueryRuleType {
    Conversation = "Conversation",
    Presence = "Presence",
    All = "All",
}

#[model]
pub enum GetRulesQuerySortBy {
    Name = "Name",
    DateCreated = "DateCreated",
}

#[model]
pub enum GetRulesQuerySortOrder {
    Asc = "Asc",
    Desc = "Desc",
}
