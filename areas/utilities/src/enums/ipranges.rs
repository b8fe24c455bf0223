// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum IpAddressRangeDirection {
    Inbound = "inbound",
    Outbound = "outbound",
    Both = "both",
}

#[model]
pub enum IpAddressRangeService {
    Api = "api",
    DataActions = "data-actions",
    Smtp = "smtp",
    Imap = "imap",
    Graphapi = "graphapi",
    Audiohook = "audiohook",
    OpenMessaging = "open-messaging",
    TtsConnector = "tts-connector",
    AudioConnector = "audio-connector",
    ByotStt = "byot-stt",
    BotConnector = "bot-connector",
    ByoSmpp = "byo-smpp",
    Encryption = "encryption",
}
