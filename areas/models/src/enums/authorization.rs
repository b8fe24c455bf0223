// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AcwSettingsWrapupPrompt {
    Mandatory = "MANDATORY",
    Optional = "OPTIONAL",
    MandatoryTimeout = "MANDATORY_TIMEOUT",
    MandatoryForcedTimeout = "MANDATORY_FORCED_TIMEOUT",
    AgentRequested = "AGENT_REQUESTED",
}

#[model]
pub enum CallbackMediaSettingsAnsweringMachineReactionType {
    HangUp = "HangUp",
    TransferToQueue = "TransferToQueue",
    TransferToFlow = "TransferToFlow",
}

#[model]
pub enum CallbackMediaSettingsLiveVoiceReactionType {
    HangUp = "HangUp",
    TransferToQueue = "TransferToQueue",
    TransferToFlow = "TransferToFlow",
}

#[model]
pub enum CallbackMediaSettingsMode {
    AgentFirst = "AgentFirst",
    CustomerFirst = "CustomerFirst",
}

#[model]
pub enum CannedResponseLibrariesMode {
    All = "All",
    SelectedOnly = "SelectedOnly",
    None = "None",
}

#[model]
pub enum ConditionalGroupActivationConditionOperator {
    GreaterThan = "GreaterThan",
    GreaterThanOrEqualTo = "GreaterThanOrEqualTo",
    LessThan = "LessThan",
    LessThanOrEqualTo = "LessThanOrEqualTo",
    EqualTo = "EqualTo",
    NotEqualTo = "NotEqualTo",
}

#[model]
pub enum ConditionalGroupActivationSimpleMetricMetric {
    EstimatedWaitTime = "EstimatedWaitTime",
    IdleAgentCount = "IdleAgentCount",
    ServiceLevel = "ServiceLevel",
}

#[model]
pub enum ConditionalGroupRoutingRuleMetric {
    EstimatedWaitTime = "EstimatedWaitTime",
    ServiceLevel = "ServiceLevel",
}

#[model]
pub enum ConditionalGroupRoutingRuleOperator {
    GreaterThan = "GreaterThan",
    GreaterThanOrEqualTo = "GreaterThanOrEqualTo",
    LessThan = "LessThan",
    LessThanOrEqualTo = "LessThanOrEqualTo",
}

#[model]
pub enum DomainResourceConditionNodeConjunction {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum DomainResourceConditionNodeOperator {
    Eq = "EQ",
    In = "IN",
    Ge = "GE",
    Gt = "GT",
    Le = "LE",
    Lt = "LT",
}

#[model]
pub enum DomainResourceConditionValueType {
    Scalar = "SCALAR",
    Variable = "VARIABLE",
    User = "USER",
    Team = "TEAM",
    Queue = "QUEUE",
}

#[model]
pub enum ExpansionCriteriumType {
    TimeoutSeconds = "TIMEOUT_SECONDS",
}

#[model]
pub enum InactivityTimeoutSettingsActionType {
    Disconnect = "DISCONNECT",
    SendToArchitectFlow = "SEND_TO_ARCHITECT_FLOW",
}

#[model]
pub enum InboundRouteHistoryInclusion {
    Include = "Include",
    Exclude = "Exclude",
    Optional = "Optional",
}

#[model]
pub enum InboundRouteStatus {
    Pending = "Pending",
    Active = "Active",
    Removing = "Removing",
    Error = "Error",
}

#[model]
pub enum MemberGroupType {
    Team = "TEAM",
    Group = "GROUP",
    Skillgroup = "SKILLGROUP",
}

#[model]
pub enum QueueFullReferenceLastAgentRoutingMode {
    Disabled = "Disabled",
    QueueMembersOnly = "QueueMembersOnly",
    AnyAgent = "AnyAgent",
}

#[model]
pub enum QueueFullReferenceScoringMethod {
    TimestampAndPriority = "TimestampAndPriority",
    PriorityOnly = "PriorityOnly",
}

#[model]
pub enum QueueFullReferenceSkillEvaluationMethod {
    None = "NONE",
    Best = "BEST",
    All = "ALL",
}

#[model]
pub enum RoutingRuleOperator {
    MeetsThreshold = "MEETS_THRESHOLD",
    Any = "ANY",
}

#[model]
pub enum SignatureInclusionType {
    Draft = "Draft",
    Send = "Send",
    SendOnce = "SendOnce",
}

#[model]
pub enum UserFullReferenceState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
