// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AgentlessEmailSendRequestDtoSenderType {
    Outbound = "Outbound",
}

#[model]
pub enum AgentlessEmailSendResponseDtoSenderType {
    Outbound = "Outbound",
}

#[model]
pub enum CreateEmailRequestDirection {
    Outbound = "OUTBOUND",
    Inbound = "INBOUND",
}

#[model]
pub enum DraftManipulationRequestDraftType {
    Reply = "Reply",
    ReplyAll = "ReplyAll",
    Forward = "Forward",
}

#[model]
pub enum EmailMediaParticipantDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum EmailMediaParticipantDisconnectType {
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
pub enum EmailMediaParticipantFlaggedReason {
    General = "general",
}

#[model]
pub enum EmailMediaParticipantState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Converting = "converting",
    Uploading = "uploading",
    Transmitting = "transmitting",
    Parked = "parked",
    None = "none",
}

#[model]
pub enum EmailMessageDraftType {
    Reply = "Reply",
    ReplyAll = "ReplyAll",
    Forward = "Forward",
}

#[model]
pub enum EmailMessageState {
    Created = "Created",
    Ready = "Ready",
    Edited = "Edited",
}

#[model]
pub enum EmailMessagePreviewDraftType {
    Reply = "Reply",
    ReplyAll = "ReplyAll",
    Forward = "Forward",
}

#[model]
pub enum EmailMessagePreviewState {
    Created = "Created",
    Ready = "Ready",
    Edited = "Edited",
}

#[model]
pub enum ParkingStateRequestState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Converting = "converting",
    Uploading = "uploading",
    Transmitting = "transmitting",
    Parked = "parked",
    None = "none",
}
