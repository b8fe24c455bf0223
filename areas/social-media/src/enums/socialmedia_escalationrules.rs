// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum EscalationRuleRequestStatus {
    Active = "Active",
    Paused = "Paused",
}

#[model]
pub enum EscalationRuleResponseStatus {
    Active = "Active",
    Paused = "Paused",
}

#[model]
pub enum EscalationTargetDestination {
    SourceIntegration = "SourceIntegration",
    OverrideIntegration = "OverrideIntegration",
}

#[model]
pub enum EscalationTargetTargetType {
    Conversation = "Conversation",
}
