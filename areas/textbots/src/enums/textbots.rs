// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BotSearchResponseBotType {
    GenesysBotConnector = "GenesysBotConnector",
    GenesysDialogEngine = "GenesysDialogEngine",
    AmazonLex = "AmazonLex",
    GoogleDialogFlowEs = "GoogleDialogFlowES",
    GoogleDialogFlowCx = "GoogleDialogFlowCX",
    NuanceDlg = "NuanceDlg",
    GenesysBotFlow = "GenesysBotFlow",
    GenesysDigitalBotFlow = "GenesysDigitalBotFlow",
    GenesysVoiceSurveyFlow = "GenesysVoiceSurveyFlow",
    GenesysDigitalBotConnector = "GenesysDigitalBotConnector",
}

#[model]
pub enum FormatFlags {
    BoolPlayYesNo = "BoolPlayYesNo",
    CurrencyAsMinorUnits = "CurrencyAsMinorUnits",
    CurrencyMajorUnitsOnly = "CurrencyMajorUnitsOnly",
    CurrencyMinorUnitsOnly = "CurrencyMinorUnitsOnly",
    CurrencyPlayDigits = "CurrencyPlayDigits",
    DateLongYear = "DateLongYear",
    DateShortYear = "DateShortYear",
    DateShortMonthAndDay = "DateShortMonthAndDay",
    DateDayOfWeekOnly = "DateDayOfWeekOnly",
    DateDayOnly = "DateDayOnly",
    DateMonthOnly = "DateMonthOnly",
    DateShortYearOnly = "DateShortYearOnly",
    DateLongYearOnly = "DateLongYearOnly",
    TimeTwentyFourHours = "TimeTwentyFourHours",
    TimeTwelveHours = "TimeTwelveHours",
    TimePartDays = "TimePartDays",
    TimePartHours = "TimePartHours",
    TimePartMinutes = "TimePartMinutes",
    TimePartSeconds = "TimePartSeconds",
    StringPlayChars = "StringPlayChars",
    NumberPlayDigits = "NumberPlayDigits",
    NumberOrdinal = "NumberOrdinal",
    LanguageCaseArticle = "LanguageCaseArticle",
    LanguageCaseAccusative = "LanguageCaseAccusative",
    LanguageCaseDative = "LanguageCaseDative",
    LanguageCaseGenitive = "LanguageCaseGenitive",
    LanguageCaseNominative = "LanguageCaseNominative",
    LanguageQuantityPlural = "LanguageQuantityPlural",
    LanguageQuantitySingular = "LanguageQuantitySingular",
    LanguageGenderCommon = "LanguageGenderCommon",
    LanguageGenderFeminine = "LanguageGenderFeminine",
    LanguageGenderMasculine = "LanguageGenderMasculine",
    LanguageGenderNeuter = "LanguageGenderNeuter",
    CaseArticle = "CaseArticle",
    CaseAccusative = "CaseAccusative",
    CaseDative = "CaseDative",
    CaseGenitive = "CaseGenitive",
    CaseNominative = "CaseNominative",
    QuantityPlural = "QuantityPlural",
    QuantitySingular = "QuantitySingular",
    GenderCommon = "GenderCommon",
    GenderFeminine = "GenderFeminine",
    GenderMasculine = "GenderMasculine",
    GenderNeuter = "GenderNeuter",
}

#[model]
pub enum PostTextMessageType {
    Text = "Text",
    Structured = "Structured",
    Receipt = "Receipt",
    Event = "Event",
    Message = "Message",
    Unknown = "Unknown",
}

#[model]
pub enum PostTextRequestBotChannels {
    Call = "Call",
    Callback = "Callback",
    Messaging = "Messaging",
    Webchat = "Webchat",
}

#[model]
pub enum PostTextRequestMessagingPlatformType {
    Phone = "Phone",
    Sms = "SMS",
    GenesysWebWidget = "GenesysWebWidget",
    FacebookMessenger = "FacebookMessenger",
    WeChat = "WeChat",
    Whatsapp = "Whatsapp",
    AppleBusinessChat = "AppleBusinessChat",
    Apple = "Apple",
    Telegram = "Telegram",
    Slack = "Slack",
    Signal = "Signal",
    Line = "Line",
    Discord = "Discord",
    TwitterDirectMessage = "TwitterDirectMessage",
    Open = "Open",
    Instagram = "Instagram",
    Other = "Other",
    Unknown = "Unknown",
}

#[model]
pub enum PostTextResponseBotState {
    Complete = "Complete",
    Failed = "Failed",
    MoreData = "MoreData",
}

#[model]
pub enum TextBotChannelName {
    Chat = "Chat",
    Call = "Call",
    Messaging = "Messaging",
}

#[model]
pub enum TextBotChannelInputModes {
    Text = "Text",
}

#[model]
pub enum TextBotChannelOutputModes {
    Text = "Text",
}

#[model]
pub enum TextBotDisconnectActionReason {
    TriggeredByUser = "TriggeredByUser",
    TriggeredByFlow = "TriggeredByFlow",
    SessionExpired = "SessionExpired",
    Error = "Error",
    RecognitionFailure = "RecognitionFailure",
}

#[model]
pub enum TextBotExitActionReason {
    TriggeredByUser = "TriggeredByUser",
    AgentRequestedByUser = "AgentRequestedByUser",
    TriggeredByFlow = "TriggeredByFlow",
    Error = "Error",
    RecognitionFailure = "RecognitionFailure",
}

#[model]
pub enum TextBotFlowOutcomeOutcomeValue {
    Success = "SUCCESS",
    Failure = "FAILURE",
}

#[model]
pub enum TextBotFlowTurnRequestInputEventType {
    NoOp = "NoOp",
    UserInput = "UserInput",
    RichMediaInput = "RichMediaInput",
    Error = "Error",
    NoMatch = "NoMatch",
    NoInput = "NoInput",
    UserDisconnect = "UserDisconnect",
    ClientSessionExpired = "ClientSessionExpired",
}

#[model]
pub enum TextBotFlowTurnResponseNextActionType {
    NoOp = "NoOp",
    Disconnect = "Disconnect",
    WaitForInput = "WaitForInput",
    Exit = "Exit",
}

#[model]
pub enum TextBotPromptSegmentType {
    Text = "Text",
    RichMedia = "RichMedia",
    MessageEvent = "MessageEvent",
}

#[model]
pub enum TextBotUserInputEventMode {
    Text = "Text",
}
