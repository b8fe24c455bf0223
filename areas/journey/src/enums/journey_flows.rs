// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FlowPathsCategory {
    All = "All",
    Abandoned = "Abandoned",
    AgentEscalation = "AgentEscalation",
    Complete = "Complete",
    Disconnect = "Disconnect",
    Error = "Error",
    RecognitionFailure = "RecognitionFailure",
    Transfer = "Transfer",
}

#[model]
pub enum FlowPathsElementFlowOutcomeValue {
    Failure = "FAILURE",
    Success = "SUCCESS",
    Unknown = "UNKNOWN",
}

#[model]
pub enum FlowPathsElementType {
    Abandoned = "Abandoned",
    AgentEscalation = "AgentEscalation",
    Disconnect = "Disconnect",
    Error = "Error",
    Exit = "Exit",
    Milestone = "Milestone",
    Outcome = "Outcome",
    RecognitionFailure = "RecognitionFailure",
    Root = "Root",
    TransferReturnToAgent = "TransferReturnToAgent",
    TransferToAcd = "TransferToAcd",
    TransferToAcdVoicemail = "TransferToAcdVoicemail",
    TransferToFlow = "TransferToFlow",
    TransferToGroup = "TransferToGroup",
    TransferToGroupVoicemail = "TransferToGroupVoicemail",
    TransferToNumber = "TransferToNumber",
    TransferToSecureFlow = "TransferToSecureFlow",
    TransferToUser = "TransferToUser",
    TransferToUserVoicemail = "TransferToUserVoicemail",
}

#[model]
pub enum FlowPathsFlowDetailsType {
    DigitalBot = "DigitalBot",
    Bot = "Bot",
    InboundCall = "InboundCall",
    SecureCall = "SecureCall",
    InboundShortMessage = "InboundShortMessage",
    InboundEmail = "InboundEmail",
    OutboundCall = "OutboundCall",
}

#[model]
pub enum FlowPathsQueryCategory {
    All = "All",
    Abandoned = "Abandoned",
    AgentEscalation = "AgentEscalation",
    Complete = "Complete",
    Disconnect = "Disconnect",
    Error = "Error",
    RecognitionFailure = "RecognitionFailure",
    Transfer = "Transfer",
}
