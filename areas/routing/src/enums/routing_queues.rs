// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateQueueRequestLastAgentRoutingMode {
    Disabled = "Disabled",
    QueueMembersOnly = "QueueMembersOnly",
    AnyAgent = "AnyAgent",
}

#[model]
pub enum CreateQueueRequestScoringMethod {
    TimestampAndPriority = "TimestampAndPriority",
    PriorityOnly = "PriorityOnly",
}

#[model]
pub enum CreateQueueRequestSkillEvaluationMethod {
    None = "NONE",
    Best = "BEST",
    All = "ALL",
}

#[model]
pub enum KpiResultMediaType {
    Voice = "voice",
    Email = "email",
    Message = "message",
}

#[model]
pub enum PredictionResultsFormula {
    Best = "BEST",
    Simple = "SIMPLE",
    Abandon = "ABANDON",
    PatienceAbandon = "PATIENCE_ABANDON",
    AiAdjustedAht = "AI-ADJUSTED-AHT",
    PositionInQueue = "POSITION-IN-QUEUE",
}

#[model]
pub enum PredictionResultsIntent {
    All = "ALL",
    Call = "CALL",
    Callback = "CALLBACK",
    Chat = "CHAT",
    Email = "EMAIL",
    Socialexpression = "SOCIALEXPRESSION",
    Videocomm = "VIDEOCOMM",
    Message = "MESSAGE",
}

#[model]
pub enum QueueRequestLastAgentRoutingMode {
    Disabled = "Disabled",
    QueueMembersOnly = "QueueMembersOnly",
    AnyAgent = "AnyAgent",
}

#[model]
pub enum QueueRequestScoringMethod {
    TimestampAndPriority = "TimestampAndPriority",
    PriorityOnly = "PriorityOnly",
}

#[model]
pub enum QueueRequestSkillEvaluationMethod {
    None = "NONE",
    Best = "BEST",
    All = "ALL",
}

#[model]
pub enum UserQueueLastAgentRoutingMode {
    Disabled = "Disabled",
    QueueMembersOnly = "QueueMembersOnly",
    AnyAgent = "AnyAgent",
}

#[model]
pub enum UserQueueScoringMethod {
    TimestampAndPriority = "TimestampAndPriority",
    PriorityOnly = "PriorityOnly",
}

#[model]
pub enum UserQueueSkillEvaluationMethod {
    None = "NONE",
    Best = "BEST",
    All = "ALL",
}
