// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CallbackIdentifierType {
    Acd = "ACD",
    External = "EXTERNAL",
    Dialer = "DIALER",
}

#[model]
pub enum CallbackMediaParticipantDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CallbackMediaParticipantDisconnectType {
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
pub enum CallbackMediaParticipantFlaggedReason {
    General = "general",
}

#[model]
pub enum CallbackMediaParticipantState {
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
pub enum CreateCallbackCommandCustomerFirstCallbackDeliveryMode {
    UseQueueSetting = "UseQueueSetting",
    UseAgentReservation = "UseAgentReservation",
    NoAgentReservation = "NoAgentReservation",
}

#[model]
pub enum MediaParticipantRequestState {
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
pub enum PatchCallbackRequestCustomerFirstCallbackDeliveryMode {
    UseQueueSetting = "UseQueueSetting",
    UseAgentReservation = "UseAgentReservation",
    NoAgentReservation = "NoAgentReservation",
}

#[model]
pub enum SetRecordingStateRecordingState {
    Active = "ACTIVE",
    Paused = "PAUSED",
    None = "NONE",
}

#[model]
pub enum TransferRequestTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}
