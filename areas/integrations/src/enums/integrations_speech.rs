// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AsyncJobState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
    Cancelled = "Cancelled",
}

#[model]
pub enum LexBotAliasLanguage {
    EnUs = "en-US",
}

#[model]
pub enum LexBotAliasStatus {
    Building = "BUILDING",
    Ready = "READY",
    Failed = "FAILED",
    NotBuilt = "NOT_BUILT",
}

#[model]
pub enum LexV2BotAliasStatus {
    Creating = "Creating",
    Available = "Available",
    Deleting = "Deleting",
    Failed = "Failed",
}

#[model]
pub enum NuanceBotTransferNodeType {
    End = "End",
    Escalate = "Escalate",
}
