// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AssistantState {
    Active = "Active",
    Inactive = "Inactive",
}

#[model]
pub enum AssistantQueueMediaTypes {
    Call = "Call",
    Email = "Email",
    Message = "Message",
}

#[model]
pub enum AutoSearchConfigType {
    ArticlesOnly = "ArticlesOnly",
    ArticlesWithAnswerHighlights = "ArticlesWithAnswerHighlights",
    AnswerGeneration = "AnswerGeneration",
}

#[model]
pub enum ConversationProfileLanguageCode {
    En = "en",
    EnAu = "en-AU",
    EnCa = "en-CA",
    EnGb = "en-GB",
    EnIn = "en-IN",
    EnUs = "en-US",
}

#[model]
pub enum CopilotNluEngineType {
    NluV3 = "NluV3",
}

#[model]
pub enum CopilotActionActionType {
    KnowledgeArticle = "KnowledgeArticle",
    CannedResponse = "CannedResponse",
    Script = "Script",
    Checklist = "Checklist",
    ThirdPartyAction = "ThirdPartyAction",
}

#[model]
pub enum CopilotConditionConditionType {
    Intent = "Intent",
    ConversationStart = "ConversationStart",
    ConversationTransfer = "ConversationTransfer",
    ConversationEnd = "ConversationEnd",
}

#[model]
pub enum CopilotFallbackActionActionType {
    KnowledgeArticle = "KnowledgeArticle",
    CannedResponse = "CannedResponse",
    Script = "Script",
    KnowledgeSearch = "KnowledgeSearch",
    ThirdPartyAction = "ThirdPartyAction",
}

#[model]
pub enum KnowledgeBaseReferenceLanguageCode {
    EnUs = "en-US",
    EnUk = "en-UK",
    EnAu = "en-AU",
    EnCa = "en-CA",
    EnHk = "en-HK",
    EnIn = "en-IN",
    EnIe = "en-IE",
    EnNz = "en-NZ",
    EnPh = "en-PH",
    EnSg = "en-SG",
    EnZa = "en-ZA",
    DeDe = "de-DE",
    DeAt = "de-AT",
    DeCh = "de-CH",
    EsAr = "es-AR",
    EsCo = "es-CO",
    EsMx = "es-MX",
    EsUs = "es-US",
    EsEs = "es-ES",
    FrFr = "fr-FR",
    FrBe = "fr-BE",
    FrCa = "fr-CA",
    FrCh = "fr-CH",
    PtBr = "pt-BR",
    PtPt = "pt-PT",
    NlNl = "nl-NL",
    NlBe = "nl-BE",
    ItIt = "it-IT",
    CaEs = "ca-ES",
    TrTr = "tr-TR",
    SvSe = "sv-SE",
    FiFi = "fi-FI",
    NbNo = "nb-NO",
    DaDk = "da-DK",
    JaJp = "ja-JP",
    ArAe = "ar-AE",
    ZhCn = "zh-CN",
    ZhTw = "zh-TW",
    ZhHk = "zh-HK",
    KoKr = "ko-KR",
    PlPl = "pl-PL",
    HiIn = "hi-IN",
    ThTh = "th-TH",
    HuHu = "hu-HU",
    ViVn = "vi-VN",
    UkUa = "uk-UA",
    CsCz = "cs-CZ",
    FilPh = "fil-PH",
    MsMy = "ms-MY",
    HeIl = "he-IL",
    ElGr = "el-GR",
}

#[model]
pub enum KnowledgeBaseWithDialectReferenceLanguageCode {
    EnZa = "en-ZA",
    EnAu = "en-AU",
    EnGb = "en-GB",
    EnIe = "en-IE",
    EnIn = "en-IN",
    EnUs = "en-US",
    EsUs = "es-US",
    EsEs = "es-ES",
    NlNl = "nl-NL",
    FrCa = "fr-CA",
    FrFr = "fr-FR",
    DeDe = "de-DE",
    ItIt = "it-IT",
    PtPt = "pt-PT",
    PtBr = "pt-BR",
    ArAe = "ar-AE",
    JaJp = "ja-JP",
    SvSe = "sv-SE",
    DeAt = "de-AT",
    DeCh = "de-CH",
    DaDk = "da-DK",
    FrBe = "fr-BE",
    FrCh = "fr-CH",
    EsMx = "es-MX",
    EsCo = "es-CO",
    KoKr = "ko-KR",
    HiIn = "hi-IN",
    TrTr = "tr-TR",
    EsAr = "es-AR",
    FiFi = "fi-FI",
    NbNo = "nb-NO",
    CsCz = "cs-CZ",
    HuHu = "hu-HU",
    ThTh = "th-TH",
    PlPl = "pl-PL",
    NlBe = "nl-BE",
    FilPh = "fil-PH",
    MsMy = "ms-MY",
    HeIl = "he-IL",
    ElGr = "el-GR",
}

#[model]
pub enum KnowledgeSuggestionConfigVendorName {
    GoogleDialogflow = "GoogleDialogflow",
    GenesysKnowledge = "GenesysKnowledge",
    GenesysKnowledgeV3 = "GenesysKnowledgeV3",
    Unknown = "Unknown",
}

#[model]
pub enum TranscriptionConfigVendorName {
    GoogleDialogflow = "GoogleDialogflow",
    Unknown = "Unknown",
    Genesys = "Genesys",
}
