// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeConversationTurnParticipant {
    External = "External",
    Internal = "Internal",
}

#[model]
pub enum KnowledgeGenerationSettingGenerationLanguage {
    ArAe = "ar-AE",
    CsCz = "cs-CZ",
    DaDk = "da-DK",
    DeAt = "de-AT",
    DeCh = "de-CH",
    DeDe = "de-DE",
    EnAu = "en-AU",
    EnCa = "en-CA",
    EnGb = "en-GB",
    EnHk = "en-HK",
    EnIe = "en-IE",
    EnIn = "en-IN",
    EnNz = "en-NZ",
    EnPh = "en-PH",
    EnSg = "en-SG",
    EnUs = "en-US",
    EnZa = "en-ZA",
    EsAr = "es-AR",
    EsCo = "es-CO",
    EsEs = "es-ES",
    EsMx = "es-MX",
    EsUs = "es-US",
    FiFi = "fi-FI",
    FrBe = "fr-BE",
    FrCa = "fr-CA",
    FrCh = "fr-CH",
    FrFr = "fr-FR",
    HiIn = "hi-IN",
    HuHu = "hu-HU",
    ItIt = "it-IT",
    JaJp = "ja-JP",
    KoKr = "ko-KR",
    NbNo = "nb-NO",
    NlBe = "nl-BE",
    NlNl = "nl-NL",
    PtBr = "pt-BR",
    PtPt = "pt-PT",
    SvSe = "sv-SE",
    TrTr = "tr-TR",
    ElGr = "el-GR",
    FilPh = "fil-PH",
    HeIl = "he-IL",
    MsMy = "ms-MY",
    PlPl = "pl-PL",
    ThTh = "th-TH",
}

#[model]
pub enum KnowledgeSourcesSearchRequestGenerationLanguage {
    ArAe = "ar-AE",
    CsCz = "cs-CZ",
    DaDk = "da-DK",
    DeAt = "de-AT",
    DeCh = "de-CH",
    DeDe = "de-DE",
    EnAu = "en-AU",
    EnCa = "en-CA",
    EnGb = "en-GB",
    EnHk = "en-HK",
    EnIe = "en-IE",
    EnIn = "en-IN",
    EnNz = "en-NZ",
    EnPh = "en-PH",
    EnSg = "en-SG",
    EnUs = "en-US",
    EnZa = "en-ZA",
    EsAr = "es-AR",
    EsCo = "es-CO",
    EsEs = "es-ES",
    EsMx = "es-MX",
    EsUs = "es-US",
    FiFi = "fi-FI",
    FrBe = "fr-BE",
    FrCa = "fr-CA",
    FrCh = "fr-CH",
    FrFr = "fr-FR",
    HiIn = "hi-IN",
    HuHu = "hu-HU",
    ItIt = "it-IT",
    JaJp = "ja-JP",
    KoKr = "ko-KR",
    NbNo = "nb-NO",
    NlBe = "nl-BE",
    NlNl = "nl-NL",
    PtBr = "pt-BR",
    PtPt = "pt-PT",
    SvSe = "sv-SE",
    TrTr = "tr-TR",
    ElGr = "el-GR",
    FilPh = "fil-PH",
    HeIl = "he-IL",
    MsMy = "ms-MY",
    PlPl = "pl-PL",
    ThTh = "th-TH",
}

#[model]
pub enum KnowledgeSourcesSearchRequestQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
}

#[model]
pub enum KnowledgeSourcesSearchResponseGenerationLanguage {
    ArAe = "ar-AE",
    CsCz = "cs-CZ",
    DaDk = "da-DK",
    DeAt = "de-AT",
    DeCh = "de-CH",
    DeDe = "de-DE",
    EnAu = "en-AU",
    EnCa = "en-CA",
    EnGb = "en-GB",
    EnHk = "en-HK",
    EnIe = "en-IE",
    EnIn = "en-IN",
    EnNz = "en-NZ",
    EnPh = "en-PH",
    EnSg = "en-SG",
    EnUs = "en-US",
    EnZa = "en-ZA",
    EsAr = "es-AR",
    EsCo = "es-CO",
    EsEs = "es-ES",
    EsMx = "es-MX",
    EsUs = "es-US",
    FiFi = "fi-FI",
    FrBe = "fr-BE",
    FrCa = "fr-CA",
    FrCh = "fr-CH",
    FrFr = "fr-FR",
    HiIn = "hi-IN",
    HuHu = "hu-HU",
    ItIt = "it-IT",
    JaJp = "ja-JP",
    KoKr = "ko-KR",
    NbNo = "nb-NO",
    NlBe = "nl-BE",
    NlNl = "nl-NL",
    PtBr = "pt-BR",
    PtPt = "pt-PT",
    SvSe = "sv-SE",
    TrTr = "tr-TR",
    ElGr = "el-GR",
    FilPh = "fil-PH",
    HeIl = "he-IL",
    MsMy = "ms-MY",
    PlPl = "pl-PL",
    ThTh = "th-TH",
}

#[model]
pub enum KnowledgeSourcesSearchResponseQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
}

#[model]
pub enum KnowledgeV3ConversationContextMediaType {
    Call = "Call",
    Chat = "Chat",
    Email = "Email",
    Message = "Message",
    Voice = "Voice",
}

#[model]
pub enum KnowledgeV3ConversationContextMessageType {
    Unknown = "Unknown",
    Phone = "Phone",
    Sms = "SMS",
    GenesysChatWidget = "GenesysChatWidget",
    FacebookMessenger = "FacebookMessenger",
    WeChat = "WeChat",
    Whatsapp = "Whatsapp",
    AppleBusinessChat = "AppleBusinessChat",
    Telegram = "Telegram",
    Slack = "Slack",
    Signal = "Signal",
    Line = "Line",
    Discord = "Discord",
    TwitterDirectMessage = "TwitterDirectMessage",
    Other = "Other",
    Open = "Open",
    Instagram = "Instagram",
    Apple = "Apple",
}

#[model]
pub enum KnowledgeV3ConversationContextResponseMediaType {
    Call = "Call",
    Chat = "Chat",
    Email = "Email",
    Message = "Message",
    Voice = "Voice",
}

#[model]
pub enum KnowledgeV3PreviewConversationContextMediaType {
    Voice = "Voice",
    Message = "Message",
}

#[model]
pub enum V3KnowledgeSearchClientApplicationType {
    BotFlow = "BotFlow",
    SmartAdvisor = "SmartAdvisor",
}

#[model]
pub enum V3KnowledgeSearchPreviewClientApplicationType {
    BotFlow = "BotFlow",
    SmartAdvisor = "SmartAdvisor",
}
