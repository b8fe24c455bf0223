// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FlowHealthIntentLanguage {
    EnUs = "en-us",
    EnGb = "en-gb",
    EnAu = "en-au",
    EnZa = "en-za",
    EnNz = "en-nz",
    EnIe = "en-ie",
    FrCa = "fr-ca",
    FrFr = "fr-fr",
    EsUs = "es-us",
    EsEs = "es-es",
    EsMx = "es-mx",
    DeDe = "de-de",
    ItIt = "it-it",
    PtBr = "pt-br",
    PtPt = "pt-pt",
    NlNl = "nl-nl",
}

#[model]
pub enum FlowHealthIntentUtteranceStaticValidationResults {
    TooFewUtterances = "TooFewUtterances",
    TooManyUtterances = "TooManyUtterances",
    UtteranceTooShort = "UtteranceTooShort",
    UtteranceTooLong = "UtteranceTooLong",
}

#[model]
pub enum FlowHealthUtteranceLanguage {
    EnUs = "en-us",
    EnGb = "en-gb",
    EnAu = "en-au",
    EnZa = "en-za",
    EnNz = "en-nz",
    EnIe = "en-ie",
    FrCa = "fr-ca",
    FrFr = "fr-fr",
    EsUs = "es-us",
    EsEs = "es-es",
    EsMx = "es-mx",
    DeDe = "de-de",
    ItIt = "it-it",
    PtBr = "pt-br",
    PtPt = "pt-pt",
    NlNl = "nl-nl",
}

#[model]
pub enum FlowHealthUtteranceStaticValidationResults {
    TooFewUtterances = "TooFewUtterances",
    TooManyUtterances = "TooManyUtterances",
    UtteranceTooShort = "UtteranceTooShort",
    UtteranceTooLong = "UtteranceTooLong",
}

#[model]
pub enum HealthInfoStaticValidationResults {
    TooFewUtterances = "TooFewUtterances",
    TooManyUtterances = "TooManyUtterances",
    UtteranceTooShort = "UtteranceTooShort",
    UtteranceTooLong = "UtteranceTooLong",
}

#[model]
pub enum HealthInfoStatus {
    InProgress = "InProgress",
    Completed = "Completed",
    Error = "Error",
}

#[model]
pub enum LocaleHealthStaticValidationResults {
    TooFewUtterances = "TooFewUtterances",
    TooManyUtterances = "TooManyUtterances",
    UtteranceTooShort = "UtteranceTooShort",
    UtteranceTooLong = "UtteranceTooLong",
}

#[model]
pub enum LocaleInfoStatus {
    InProgress = "InProgress",
    Completed = "Completed",
    Error = "Error",
}
