// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CallHistoryConversationDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CallHistoryParticipantDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CallHistoryParticipantDisconnectType {
    Endpoint = "endpoint",
    EndpointDonotdisturb = "endpoint.donotdisturb",
    Client = "client",
    System = "system",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferDonotdisturb = "transfer.donotdisturb",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Inactivity = "inactivity",
    SessionExpired = "session.expired",
    Takeover = "takeover",
}

#[model]
pub enum CallHistoryParticipantFlaggedReason {
    General = "general",
}
