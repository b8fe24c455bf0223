// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum EvaluationCreateBodyResourceType {
    Email = "EMAIL",
}

#[model]
pub enum EvaluationCreateBodyStatus {
    Pending = "PENDING",
    Inprogress = "INPROGRESS",
    Finished = "FINISHED",
    Inreview = "INREVIEW",
    Retracted = "RETRACTED",
}

#[model]
pub enum EvaluationFormResponseWeightMode {
    Scaled = "SCALED",
    Off = "OFF",
}

#[model]
pub enum EvaluationResponseMediaType {
    Call = "CALL",
    Callback = "CALLBACK",
    Chat = "CHAT",
    Cobrowse = "COBROWSE",
    Email = "EMAIL",
    Message = "MESSAGE",
    InternalMessage = "INTERNAL_MESSAGE",
    ScreenMonitoring = "SCREEN_MONITORING",
    SocialExpression = "SOCIAL_EXPRESSION",
    Video = "VIDEO",
    Screenshare = "SCREENSHARE",
}

#[model]
pub enum EvaluationResponseResourceType {
    Email = "EMAIL",
}

#[model]
pub enum EvaluationResponseStatus {
    Pending = "PENDING",
    Inprogress = "INPROGRESS",
    Finished = "FINISHED",
    Inreview = "INREVIEW",
    Retracted = "RETRACTED",
}

#[model]
pub enum QualityAuditLogMessageAction {
    Read = "Read",
    Create = "Create",
    Update = "Update",
    Delete = "Delete",
    Abandon = "Abandon",
    Archive = "Archive",
    Export = "Export",
    Download = "Download",
    RestoreRequest = "RestoreRequest",
    RestoreComplete = "RestoreComplete",
    ApplyProtection = "ApplyProtection",
    RevokeProtection = "RevokeProtection",
    UpdateRetention = "UpdateRetention",
    Start = "Start",
    Stop = "Stop",
}

#[model]
pub enum QualityAuditLogMessageEntityType {
    Recording = "Recording",
    Evaluation = "Evaluation",
    Calibration = "Calibration",
    Annotation = "Annotation",
    ScreenRecording = "ScreenRecording",
    Survey = "Survey",
    SnippetRecording = "SnippetRecording",
    ScreenMonitoring = "ScreenMonitoring",
}

#[model]
pub enum QualityAuditLogMessageLevel {
    User = "User",
    System = "System",
    GenesysInternal = "GENESYS_INTERNAL",
}

#[model]
pub enum QualityAuditLogMessageServiceName {
    RecordingService = "RecordingService",
    RecordingPlaybackService = "RecordingPlaybackService",
    QualityService = "QualityService",
    HorusService = "HorusService",
}

#[model]
pub enum QualityAuditLogMessageStatus {
    Success = "Success",
    Failure = "Failure",
    Warning = "Warning",
}

#[model]
pub enum QualityAuditQueryExecutionStatusResponseState {
    Queued = "Queued",
    Running = "Running",
    Succeeded = "Succeeded",
    Failed = "Failed",
    Cancelled = "Cancelled",
}

#[model]
pub enum QualityAuditQueryFilterProperty {
    UserId = "UserId",
    TrusteeOrganizationId = "TrusteeOrganizationId",
    TrusteeOnlyAudits = "TrusteeOnlyAudits",
    ClientId = "ClientId",
    Action = "Action",
    EntityType = "EntityType",
    EntityId = "EntityId",
    ConversationId = "ConversationId",
    ServiceName = "ServiceName",
}

#[model]
pub enum SurveyStatus {
    Pending = "Pending",
    Sent = "Sent",
    InProgress = "InProgress",
    Finished = "Finished",
    OptOut = "OptOut",
    Error = "Error",
    Expired = "Expired",
}

#[model]
pub enum SurveySurveyType {
    Web = "Web",
    Voice = "Voice",
}

#[model]
pub enum SurveyQuestionType {
    MultipleChoiceQuestion = "multipleChoiceQuestion",
    MultipleSelectQuestion = "multipleSelectQuestion",
    FreeTextQuestion = "freeTextQuestion",
    NpsQuestion = "npsQuestion",
    ReadOnlyTextBlockQuestion = "readOnlyTextBlockQuestion",
}
