// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AudioFormatEncoding {
    Ulaw = "ULAW",
    Alaw = "ALAW",
    Pcm = "PCM",
}

#[model]
pub enum ContactMediaType {
    Phone = "PHONE",
    Email = "EMAIL",
    Sms = "SMS",
}

#[model]
pub enum ContactType {
    Primary = "PRIMARY",
    Work = "WORK",
    Work2 = "WORK2",
    Work3 = "WORK3",
    Work4 = "WORK4",
    Home = "HOME",
    Mobile = "MOBILE",
    Main = "MAIN",
    Other = "OTHER",
}

#[model]
pub enum FlowCompatibleFlowTypes {
    Bot = "BOT",
    Commonmodule = "COMMONMODULE",
    Digitalbot = "DIGITALBOT",
    Emailsend = "EMAILSEND",
    Inboundcall = "INBOUNDCALL",
    Inboundchat = "INBOUNDCHAT",
    Inboundemail = "INBOUNDEMAIL",
    Inboundshortmessage = "INBOUNDSHORTMESSAGE",
    Inqueuecall = "INQUEUECALL",
    Inqueueemail = "INQUEUEEMAIL",
    Inqueueshortmessage = "INQUEUESHORTMESSAGE",
    Outboundcall = "OUTBOUNDCALL",
    Securecall = "SECURECALL",
    Speech = "SPEECH",
    Surveyinvite = "SURVEYINVITE",
    Voice = "VOICE",
    Voicemail = "VOICEMAIL",
    Voicesurvey = "VOICESURVEY",
    Workflow = "WORKFLOW",
    Workitem = "WORKITEM",
}

#[model]
pub enum FlowType {
    Bot = "BOT",
    Commonmodule = "COMMONMODULE",
    Digitalbot = "DIGITALBOT",
    Emailsend = "EMAILSEND",
    Inboundcall = "INBOUNDCALL",
    Inboundchat = "INBOUNDCHAT",
    Inboundemail = "INBOUNDEMAIL",
    Inboundshortmessage = "INBOUNDSHORTMESSAGE",
    Inqueuecall = "INQUEUECALL",
    Inqueueemail = "INQUEUEEMAIL",
    Inqueueshortmessage = "INQUEUESHORTMESSAGE",
    Outboundcall = "OUTBOUNDCALL",
    Securecall = "SECURECALL",
    Speech = "SPEECH",
    Surveyinvite = "SURVEYINVITE",
    Voice = "VOICE",
    Voicemail = "VOICEMAIL",
    Voicesurvey = "VOICESURVEY",
    Workflow = "WORKFLOW",
    Workitem = "WORKITEM",
}

#[model]
pub enum FlowVersionCompatibleFlowTypes {
    Bot = "BOT",
    Commonmodule = "COMMONMODULE",
    Digitalbot = "DIGITALBOT",
    Emailsend = "EMAILSEND",
    Inboundcall = "INBOUNDCALL",
    Inboundchat = "INBOUNDCHAT",
    Inboundemail = "INBOUNDEMAIL",
    Inboundshortmessage = "INBOUNDSHORTMESSAGE",
    Inqueuecall = "INQUEUECALL",
    Inqueueemail = "INQUEUEEMAIL",
    Inqueueshortmessage = "INQUEUESHORTMESSAGE",
    Outboundcall = "OUTBOUNDCALL",
    Securecall = "SECURECALL",
    Speech = "SPEECH",
    Surveyinvite = "SURVEYINVITE",
    Voice = "VOICE",
    Voicemail = "VOICEMAIL",
    Voicesurvey = "VOICESURVEY",
    Workflow = "WORKFLOW",
    Workitem = "WORKITEM",
}

#[model]
pub enum FlowVersionType {
    Publish = "PUBLISH",
    Checkin = "CHECKIN",
    Save = "SAVE",
}

#[model]
pub enum GroupState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum GroupType {
    Official = "official",
    Social = "social",
}

#[model]
pub enum GroupVisibility {
    Public = "public",
    Owners = "owners",
    Members = "members",
}

#[model]
pub enum GroupContactMediaType {
    Phone = "PHONE",
}

#[model]
pub enum GroupContactType {
    Groupring = "GROUPRING",
    Groupphone = "GROUPPHONE",
}

#[model]
pub enum LocationAddressVerificationDetailsStatus {
    Pending = "Pending",
    InProgress = "InProgress",
    Retry = "Retry",
    Complete = "Complete",
    Failed = "Failed",
}

#[model]
pub enum LocationDefinitionState {
    Active = "active",
    Deleted = "deleted",
}

#[model]
pub enum LocationEmergencyNumberType {
    Default = "default",
    Elin = "elin",
}

#[model]
pub enum NamedEntityTypeMechanismSubType {
    Alphanumeric = "Alphanumeric",
    NumberSequence = "NumberSequence",
    FreeForm = "FreeForm",
}

#[model]
pub enum NamedEntityTypeMechanismType {
    Ai = "AI",
    DynamicDateTime = "DynamicDateTime",
    DynamicList = "DynamicList",
    List = "List",
    Regex = "Regex",
    Unknown = "Unknown",
}

#[model]
pub enum NluDomainVersionEvaluationStatus {
    Unevaluated = "Unevaluated",
    Evaluating = "Evaluating",
    Evaluated = "Evaluated",
    Error = "Error",
}

#[model]
pub enum NluDomainVersionTrainingStatus {
    Untrained = "Untrained",
    Training = "Training",
    Trained = "Trained",
    Error = "Error",
    Unknown = "Unknown",
}

#[model]
pub enum NluUtteranceSource {
    Generated = "Generated",
    User = "User",
}

#[model]
pub enum OperationActionName {
    Create = "CREATE",
    Checkin = "CHECKIN",
    Checkout = "CHECKOUT",
    Debug = "DEBUG",
    Delete = "DELETE",
    History = "HISTORY",
    Publish = "PUBLISH",
    Revert = "REVERT",
    Save = "SAVE",
    StateChange = "STATE_CHANGE",
    Update = "UPDATE",
    Validate = "VALIDATE",
}

#[model]
pub enum OperationActionStatus {
    Locked = "LOCKED",
    Unlocked = "UNLOCKED",
    Started = "STARTED",
    PendingGeneration = "PENDING_GENERATION",
    PendingBackendNotification = "PENDING_BACKEND_NOTIFICATION",
    Success = "SUCCESS",
    Failure = "FAILURE",
}

#[model]
pub enum PromptAssetUploadStatus {
    Created = "created",
    Uploaded = "uploaded",
    Transcoded = "transcoded",
    TranscodeFailed = "transcodeFailed",
}

#[model]
pub enum ResourceConditionNodeConjunction {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum ResourceConditionNodeOperator {
    Eq = "EQ",
    In = "IN",
    Ge = "GE",
    Gt = "GT",
    Le = "LE",
    Lt = "LT",
}

#[model]
pub enum ResourceConditionValueType {
    Scalar = "SCALAR",
    Variable = "VARIABLE",
    User = "USER",
    Queue = "QUEUE",
    Team = "TEAM",
}

#[model]
pub enum RoutingStatusStatus {
    OffQueue = "OFF_QUEUE",
    Idle = "IDLE",
    Interacting = "INTERACTING",
    NotResponding = "NOT_RESPONDING",
    Communicating = "COMMUNICATING",
}

#[model]
pub enum UserState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum UserRoutingLanguageState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum UserRoutingSkillState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
