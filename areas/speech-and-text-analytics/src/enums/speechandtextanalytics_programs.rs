// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum GeneralProgramJobState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum GeneralProgramJobRequestDialect {
    Ar001 = "ar-001",
    ArAe = "ar-AE",
    ArBh = "ar-BH",
    ArEg = "ar-EG",
    ArIl = "ar-IL",
    ArSa = "ar-SA",
    ArTn = "ar-TN",
    DaDk = "da-DK",
    DeCh = "de-CH",
    DeDe = "de-DE",
    EnAu = "en-AU",
    EnGb = "en-GB",
    EnHk = "en-HK",
    EnIe = "en-IE",
    EnIn = "en-IN",
    EnNz = "en-NZ",
    EnSg = "en-SG",
    EnUs = "en-US",
    EnZa = "en-ZA",
    EsEs = "es-ES",
    EsUs = "es-US",
    FiFi = "fi-FI",
    FrCa = "fr-CA",
    FrFr = "fr-FR",
    HeIl = "he-IL",
    HiIn = "hi-IN",
    ItIt = "it-IT",
    JaJp = "ja-JP",
    KoKr = "ko-KR",
    NbNo = "nb-NO",
    NlNl = "nl-NL",
    PlPl = "pl-PL",
    PtBr = "pt-BR",
    PtPt = "pt-PT",
    SvSe = "sv-SE",
    TrTr = "tr-TR",
    ZhCn = "zh-CN",
    ZhHk = "zh-HK",
    ZhTw = "zh-TW",
    ZuZa = "zu-ZA",
}

#[model]
pub enum GeneralProgramJobRequestMode {
    Skip = "Skip",
    Merge = "Merge",
    ReplaceMerge = "ReplaceMerge",
}

#[model]
pub enum ProgramJobState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum ProgramTopicLinksJobState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum ProgramTranscriptionEngineEngine {
    Genesys = "Genesys",
    GenesysExtended = "GenesysExtended",
    TranscriptionConnector = "TranscriptionConnector",
}

#[model]
pub enum SupportedDialectsTranscriptionEngineEngine {
    Genesys = "Genesys",
    GenesysExtended = "GenesysExtended",
    TranscriptionConnector = "TranscriptionConnector",
}
