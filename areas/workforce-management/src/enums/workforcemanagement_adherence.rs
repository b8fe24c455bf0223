// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AddAdherenceExplanationAgentRequestType {
    Late = "Late",
}

#[model]
pub enum AdherenceExplanationJobStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum AdherenceExplanationJobType {
    AddExplanation = "AddExplanation",
    UpdateExplanation = "UpdateExplanation",
    QueryAgentExplanations = "QueryAgentExplanations",
    QueryBuExplanations = "QueryBuExplanations",
}

#[model]
pub enum AdherenceExplanationJobReferenceStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum AdherenceExplanationJobReferenceType {
    AddExplanation = "AddExplanation",
    UpdateExplanation = "UpdateExplanation",
    QueryAgentExplanations = "QueryAgentExplanations",
    QueryBuExplanations = "QueryBuExplanations",
}

#[model]
pub enum AdherenceExplanationResponseStatus {
    Pending = "Pending",
    Approved = "Approved",
    Denied = "Denied",
}

#[model]
pub enum AdherenceExplanationResponseType {
    Late = "Late",
}

#[model]
pub enum HistoricalAdherenceActualsActualActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
    Unscheduled = "Unscheduled",
}

#[model]
pub enum HistoricalAdherenceExceptionInfoActualActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
    Unscheduled = "Unscheduled",
}

#[model]
pub enum HistoricalAdherenceExceptionInfoImpact {
    Positive = "Positive",
    Negative = "Negative",
    Neutral = "Neutral",
    Unknown = "Unknown",
}

#[model]
pub enum HistoricalAdherenceExceptionInfoRoutingStatus {
    OffQueue = "OFF_QUEUE",
    Idle = "IDLE",
    Interacting = "INTERACTING",
    NotResponding = "NOT_RESPONDING",
    Communicating = "COMMUNICATING",
}

#[model]
pub enum HistoricalAdherenceExceptionInfoScheduledActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
    Unscheduled = "Unscheduled",
}

#[model]
pub enum HistoricalAdherenceExceptionInfoSystemPresence {
    Available = "Available",
    Away = "Away",
    Busy = "Busy",
    Offline = "Offline",
    Idle = "Idle",
    OnQueue = "OnQueue",
    Meal = "Meal",
    Training = "Training",
    Meeting = "Meeting",
    Break = "Break",
}

#[model]
pub enum HistoricalAdherenceQueryResultImpact {
    Positive = "Positive",
    Negative = "Negative",
    Neutral = "Neutral",
    Unknown = "Unknown",
}

#[model]
pub enum RealTimeAdherenceExplanationStatus {
    Pending = "Pending",
    Approved = "Approved",
    Denied = "Denied",
}

#[model]
pub enum UserNextActivityReminderActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
    Unscheduled = "Unscheduled",
}

#[model]
pub enum UserScheduleAdherenceActualActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
    Unscheduled = "Unscheduled",
}

#[model]
pub enum UserScheduleAdherenceAdherenceState {
    InAdherence = "InAdherence",
    OutOfAdherence = "OutOfAdherence",
    Unscheduled = "Unscheduled",
    Unknown = "Unknown",
    Ignored = "Ignored",
    Explained = "Explained",
}

#[model]
pub enum UserScheduleAdherenceImpact {
    Positive = "Positive",
    Negative = "Negative",
    Neutral = "Neutral",
    Unknown = "Unknown",
}

#[model]
pub enum UserScheduleAdherenceRoutingStatus {
    OffQueue = "OFF_QUEUE",
    Idle = "IDLE",
    Interacting = "INTERACTING",
    NotResponding = "NOT_RESPONDING",
    Communicating = "COMMUNICATING",
}

#[model]
pub enum UserScheduleAdherenceScheduledActivityCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
    Unscheduled = "Unscheduled",
}

#[model]
pub enum UserScheduleAdherenceSystemPresence {
    Available = "Available",
    Away = "Away",
    Busy = "Busy",
    Offline = "Offline",
    Idle = "Idle",
    OnQueue = "OnQueue",
    Meal = "Meal",
    Training = "Training",
    Meeting = "Meeting",
    Break = "Break",
}

#[model]
pub enum WfmHistoricalAdherenceBulkJobReferenceStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum WfmHistoricalAdherenceBulkUserResultImpact {
    Positive = "Positive",
    Negative = "Negative",
    Neutral = "Neutral",
    Unknown = "Unknown",
}

#[model]
pub enum WfmHistoricalAdherenceResponseQueryState {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}
