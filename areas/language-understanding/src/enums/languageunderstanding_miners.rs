// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MinerLanguage {
    EnUs = "en-us",
    EnGb = "en-gb",
    EnAu = "en-au",
    EnIn = "en-in",
    EnZa = "en-za",
    EsUs = "es-us",
    EsEs = "es-es",
    FrFr = "fr-fr",
    FrCa = "fr-ca",
    DeDe = "de-de",
    PtPt = "pt-pt",
    PtBr = "pt-br",
    ItIt = "it-it",
    NlNl = "nl-nl",
    DeCh = "de-ch",
    JaJp = "ja-jp",
    KoKr = "ko-kr",
    HiIn = "hi-in",
    Ar001 = "ar-001",
    ArAe = "ar-ae",
    ArBh = "ar-bh",
    ArEg = "ar-eg",
    ArIl = "ar-il",
    ArSa = "ar-sa",
    ArTn = "ar-tn",
    DaDk = "da-dk",
    FiFi = "fi-fi",
    SvSe = "sv-se",
    NbNo = "nb-no",
    TrTr = "tr-tr",
    HeIl = "he-il",
    ZuZa = "zu-za",
}

#[model]
pub enum MinerMediaType {
    Chat = "Chat",
    Call = "Call",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum MinerMinerType {
    Intent = "Intent",
    Topic = "Topic",
}

#[model]
pub enum MinerParticipantType {
    Customer = "Customer",
    Agent = "Agent",
    Both = "Both",
}

#[model]
pub enum MinerStatus {
    NotStarted = "NotStarted",
    FetchingConversationIds = "FetchingConversationIds",
    ConversationIdsFetched = "ConversationIdsFetched",
    ConversationIdsFetchError = "ConversationIdsFetchError",
    FetchingConversations = "FetchingConversations",
    ConversationsFetched = "ConversationsFetched",
    ConversationsFetchError = "ConversationsFetchError",
    Queued = "Queued",
    QueuingError = "QueuingError",
    MiningStarted = "MiningStarted",
    MaskingUtterances = "MaskingUtterances",
    MaskingError = "MaskingError",
    ComputingAnalytics = "ComputingAnalytics",
    ComputingAnalyticsError = "ComputingAnalyticsError",
    MiningCompleted = "MiningCompleted",
    MiningError = "MiningError",
    ModelValidationError = "ModelValidationError",
    Deleted = "Deleted",
}

#[model]
pub enum MinerExecuteRequestMediaType {
    Chat = "Chat",
    Call = "Call",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum MinerExecuteRequestParticipantType {
    Customer = "Customer",
    Agent = "Agent",
    Both = "Both",
}
