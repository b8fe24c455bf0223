// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CallBasicDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CallBasicDisconnectType {
    Endpoint = "endpoint",
    EndpointDonotdisturb = "endpoint.donotdisturb",
    Client = "client",
    System = "system",
    Timeout = "timeout",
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
    Uncallable = "uncallable",
}

#[model]
pub enum CallBasicInitialState {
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
    None = "none",
}

#[model]
pub enum CallBasicRecordingState {
    None = "none",
    Active = "active",
    Paused = "paused",
}

#[model]
pub enum CallBasicState {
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
    None = "none",
}

#[model]
pub enum CallbackBasicDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CallbackBasicDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum CallbackBasicInitialState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Scheduled = "scheduled",
    None = "none",
}

#[model]
pub enum CallbackBasicState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Scheduled = "scheduled",
    None = "none",
}

#[model]
pub enum CampaignInteractionDisposition {
    Disconnect = "DISCONNECT",
    LiveVoice = "LIVE_VOICE",
    Busy = "BUSY",
    Machine = "MACHINE",
    NoAnswer = "NO_ANSWER",
    SitCallable = "SIT_CALLABLE",
    SitUncallable = "SIT_UNCALLABLE",
    Fax = "FAX",
}

#[model]
pub enum CampaignPerformanceDataCampaignStatus {
    On = "on",
    Stopping = "stopping",
    Off = "off",
    Complete = "complete",
    Invalid = "invalid",
    ForcedOff = "forced_off",
    ForcedStopping = "forced_stopping",
}

#[model]
pub enum CampaignPerformanceDataDialingMode {
    Agentless = "agentless",
    Preview = "preview",
    Power = "power",
    Predictive = "predictive",
    Progressive = "progressive",
    External = "external",
}

#[model]
pub enum CommonCampaignMediaType {
    Email = "email",
    Sms = "sms",
    Voice = "voice",
    Whatsapp = "whatsapp",
}

#[model]
pub enum CommonCampaignDivisionViewMediaType {
    Email = "email",
    Sms = "sms",
    Voice = "voice",
    Whatsapp = "whatsapp",
}

#[model]
pub enum ParticipantBasicFlaggedReason {
    General = "general",
}

#[model]
pub enum ParticipantBasicScreenRecordingState {
    Requested = "requested",
    Active = "active",
    Paused = "paused",
    Stopped = "stopped",
    Error = "error",
    Timeout = "timeout",
}

#[model]
pub enum ParticipantBasicWrapupPrompt {
    Mandatory = "mandatory",
    Optional = "optional",
    AgentRequested = "agentRequested",
    Timeout = "timeout",
    ForcedTimeout = "forcedTimeout",
}

#[model]
pub enum RuleSetDiagnosticWarnings {
    WrapupCodeNotInQueue = "WRAPUP_CODE_NOT_IN_QUEUE",
    ContactAttributeNotInContactList = "CONTACT_ATTRIBUTE_NOT_IN_CONTACT_LIST",
    NoDncListForAppend = "NO_DNC_LIST_FOR_APPEND",
    PhoneConditionsWithMulticolumnPreview = "PHONE_CONDITIONS_WITH_MULTICOLUMN_PREVIEW",
}
