// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActivationTriggerTriggerType {
    Intent = "Intent",
    ConversationStart = "ConversationStart",
}

#[model]
pub enum AgentActionAgentAction {
    Ticked = "Ticked",
    Unticked = "Unticked",
}

#[model]
pub enum AgentChecklistResponseDirection {
    Inbound = "Inbound",
    Outbound = "Outbound",
}

#[model]
pub enum AgentChecklistResponseMediaType {
    Voice = "Voice",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum AgentChecklistResponseStatus {
    EvaluationStarted = "EvaluationStarted",
    EvaluationInProgress = "EvaluationInProgress",
    EvaluationFinalized = "EvaluationFinalized",
    EvaluationFinalizedWithAcw = "EvaluationFinalizedWithAcw",
}

#[model]
pub enum ChecklistActivationPayloadActivationTriggerType {
    Intent = "Intent",
    ConversationStart = "ConversationStart",
}

#[model]
pub enum ChecklistActivationPayloadDirection {
    Inbound = "Inbound",
    Outbound = "Outbound",
}

#[model]
pub enum ChecklistActivationPayloadMediaType {
    Voice = "Voice",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum ChecklistInferenceJobResponseDirection {
    Inbound = "Inbound",
    Outbound = "Outbound",
}

#[model]
pub enum ChecklistInferenceJobResponseMediaType {
    Voice = "Voice",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum ChecklistInferenceJobResponseStatus {
    Processing = "Processing",
    Error = "Error",
    Complete = "Complete",
}

#[model]
pub enum ChecklistItemStateFromAgent {
    Ticked = "Ticked",
    Unticked = "Unticked",
}

#[model]
pub enum ChecklistItemStateFromModel {
    Ticked = "Ticked",
    Unticked = "Unticked",
}

#[model]
pub enum ConversationContextParticipant {
    Internal = "Internal",
    External = "External",
}
