// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConversationChannelMessageType {
    Unknown = "Unknown",
    Sms = "Sms",
    Twitter = "Twitter",
    Facebook = "Facebook",
    Line = "Line",
    WhatsApp = "WhatsApp",
    WebMessaging = "WebMessaging",
    Open = "Open",
    Instagram = "Instagram",
    Apple = "Apple",
}

#[model]
pub enum ConversationChannelType {
    Unknown = "Unknown",
    Call = "Call",
    Callback = "Callback",
    Email = "Email",
    GenericObject = "GenericObject",
    Messaging = "Messaging",
    Social = "Social",
    Webchat = "Webchat",
    Voice = "Voice",
    Chat = "Chat",
    Cobrowse = "Cobrowse",
    Video = "Video",
    Screenshare = "Screenshare",
    Message = "Message",
    InternalMessage = "InternalMessage",
}

#[model]
pub enum DeviceCategory {
    Desktop = "desktop",
    Mobile = "mobile",
    Tablet = "tablet",
    Other = "other",
}

#[model]
pub enum ReferrerMedium {
    Internal = "internal",
    Search = "search",
    Social = "social",
    Email = "email",
    Unknown = "unknown",
    Paid = "paid",
}

#[model]
pub enum SessionCaseStatus {
    Unknown = "Unknown",
    Open = "Open",
    InProgress = "InProgress",
    Terminated = "Terminated",
    Closed = "Closed",
}

#[model]
pub enum SessionLastAcdOutcome {
    Unknown = "Unknown",
    Abandon = "Abandon",
    Answered = "Answered",
    FlowOut = "FlowOut",
}

#[model]
pub enum SessionLastUserDisconnectType {
    Unknown = "Unknown",
    Endpoint = "Endpoint",
    Client = "Client",
    System = "System",
    Transfer = "Transfer",
    Error = "Error",
    Peer = "Peer",
    Other = "Other",
    Spam = "Spam",
    Timeout = "Timeout",
    TransportFailure = "TransportFailure",
    ConferenceTransfer = "ConferenceTransfer",
    ConsultTransfer = "ConsultTransfer",
    ForwardTransfer = "ForwardTransfer",
    NoAnswerTransfer = "NoAnswerTransfer",
    NotAvailableTransfer = "NotAvailableTransfer",
    Uncallable = "Uncallable",
    DoNotDisturbEndpoint = "DoNotDisturbEndpoint",
    DoNotDisturbTransfer = "DoNotDisturbTransfer",
    SessionExpired = "SessionExpired",
    Takeover = "Takeover",
}

#[model]
pub enum SessionOriginatingDirection {
    Unknown = "Unknown",
    Inbound = "Inbound",
    Outbound = "Outbound",
}
