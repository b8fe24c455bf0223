// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BotChannelName {
    Chat = "Chat",
    Call = "Call",
    Messaging = "Messaging",
}

#[model]
pub enum BotChannelInputModes {
    Text = "Text",
    Voice = "Voice",
    Dtmf = "DTMF",
}

#[model]
pub enum BotChannelOutputModes {
    Text = "Text",
    Voice = "Voice",
}

#[model]
pub enum BotFlowSessionBotResult {
    Unknown = "Unknown",
    ExitRequestedByUser = "ExitRequestedByUser",
    ExitRequestedByBot = "ExitRequestedByBot",
    ExitError = "ExitError",
    ExitRecognitionFailure = "ExitRecognitionFailure",
    DisconnectRequestedByUser = "DisconnectRequestedByUser",
    DisconnectRequestedByBot = "DisconnectRequestedByBot",
    DisconnectSessionExpired = "DisconnectSessionExpired",
    DisconnectError = "DisconnectError",
    DisconnectRecognitionFailure = "DisconnectRecognitionFailure",
    TransferToAcd = "TransferToACD",
    TransferToUser = "TransferToUser",
    TransferToGroup = "TransferToGroup",
    TransferToNumber = "TransferToNumber",
    TransferToUserVoicemail = "TransferToUserVoicemail",
    TransferToGroupVoicemail = "TransferToGroupVoicemail",
    TransferToAcdVoicemail = "TransferToACDVoicemail",
}

#[model]
pub enum BotFlowSessionBotResultCategory {
    Unknown = "Unknown",
    UserExit = "UserExit",
    BotExit = "BotExit",
    Error = "Error",
    RecognitionFailure = "RecognitionFailure",
    UserDisconnect = "UserDisconnect",
    BotDisconnect = "BotDisconnect",
    SessionExpired = "SessionExpired",
    Transfer = "Transfer",
}

#[model]
pub enum ReportingTurnAskActionResult {
    SuccessCollection = "SuccessCollection",
    SuccessConfirmationYes = "SuccessConfirmationYes",
    SuccessConfirmationNo = "SuccessConfirmationNo",
    SkippedCollection = "SkippedCollection",
    PartialCollection = "PartialCollection",
    GuardrailsViolation = "GuardrailsViolation",
    NoMatchCollection = "NoMatchCollection",
    NoMatchConfirmation = "NoMatchConfirmation",
    AgentRequestedByUser = "AgentRequestedByUser",
    ConfirmationRequired = "ConfirmationRequired",
    Error = "Error",
    ExpressionError = "ExpressionError",
    NoInputCollection = "NoInputCollection",
    NoInputConfirmation = "NoInputConfirmation",
    DisambiguationRequired = "DisambiguationRequired",
    SuccessDisambiguation = "SuccessDisambiguation",
    SuccessDisambiguationNone = "SuccessDisambiguationNone",
    NoMatchDisambiguation = "NoMatchDisambiguation",
    NoInputDisambiguation = "NoInputDisambiguation",
}

#[model]
pub enum ReportingTurnActionActionType {
    AskForAuthenticationAction = "AskForAuthenticationAction",
    AddFlowMilestoneAction = "AddFlowMilestoneAction",
    AskForNluIntentAction = "AskForNLUIntentAction",
    AskForBooleanAction = "AskForBooleanAction",
    AskForPaymentAction = "AskForPaymentAction",
    AskForSlotAction = "AskForSlotAction",
    AskSurveyQuestionAction = "AskSurveyQuestionAction",
    AskForNluNextIntentAction = "AskForNLUNextIntentAction",
    AssignCustomerSegmentAction = "AssignCustomerSegmentAction",
    BotState = "BotState",
    CallAgenticVirtualAgentAction = "CallAgenticVirtualAgentAction",
    CallBotFlowAction = "CallBotFlowAction",
    CallDigitalBotFlowAction = "CallDigitalBotFlowAction",
    CallTaskAction = "CallTaskAction",
    CallGuideAction = "CallGuideAction",
    ClearSlotAction = "ClearSlotAction",
    ClearUtilizationLabelAction = "ClearUtilizationLabelAction",
    DisconnectAction = "DisconnectAction",
    EndTaskAction = "EndTaskAction",
    ExitBotFlowAction = "ExitBotFlowAction",
    UpdateVariableAction = "UpdateVariableAction",
    CommunicateAction = "CommunicateAction",
    DecisionAction = "DecisionAction",
    FindEmergencyGroupAction = "FindEmergencyGroupAction",
    FindGrammarAction = "FindGrammarAction",
    FindGrammarByIdAction = "FindGrammarByIdAction",
    FindGroupAction = "FindGroupAction",
    FindLanguageSkillAction = "FindLanguageSkillAction",
    FindQueueAction = "FindQueueAction",
    FindQueueByIdAction = "FindQueueByIdAction",
    FindScheduleAction = "FindScheduleAction",
    FindScheduleGroupAction = "FindScheduleGroupAction",
    FindSkillAction = "FindSkillAction",
    FindSystemPromptAction = "FindSystemPromptAction",
    FindUserAction = "FindUserAction",
    FindUserByIdAction = "FindUserByIdAction",
    FindUsersByIdAction = "FindUsersByIdAction",
    FindUserPromptAction = "FindUserPromptAction",
    FindUtilizationLabelAction = "FindUtilizationLabelAction",
    FormAction = "FormAction",
    SwitchAction = "SwitchAction",
    DataAction = "DataAction",
    DataTableLookupAction = "DataTableLookupAction",
    GetExternalContactAction = "GetExternalContactAction",
    GetExternalOrganizationAction = "GetExternalOrganizationAction",
    GetAssignedCustomerSegmentsAction = "GetAssignedCustomerSegmentsAction",
    LoopAction = "LoopAction",
    ExitLoopAction = "ExitLoopAction",
    NextLoopAction = "NextLoopAction",
    LoopUntilAction = "LoopUntilAction",
    SetActiveIntentAction = "SetActiveIntentAction",
    SetFlowOutcomeAction = "SetFlowOutcomeAction",
    InitializeFlowOutcomeAction = "InitializeFlowOutcomeAction",
    AskForStringAction = "AskForStringAction",
    SendResponseAction = "SendResponseAction",
    GetResponseAction = "GetResponseAction",
    ExtractSecureDataAction = "ExtractSecureDataAction",
    SecureAction = "SecureAction",
    TransferTaskAction = "TransferTaskAction",
    DigitalMenuAction = "DigitalMenuAction",
    WaitForInputAction = "WaitForInputAction",
    EvaluateScheduleAction = "EvaluateScheduleAction",
    EvaluateScheduleGroupAction = "EvaluateScheduleGroupAction",
    PromoteExternalContactAction = "PromoteExternalContactAction",
    ShowKnowledgeArticleAction = "ShowKnowledgeArticleAction",
    SendKnowledgeFeedbackAction = "SendKnowledgeFeedbackAction",
    SetLocaleAction = "SetLocaleAction",
    ScreenPopAction = "ScreenPopAction",
    SetUtilizationLabelAction = "SetUtilizationLabelAction",
    SetWrapupCodeAction = "SetWrapupCodeAction",
    TransferPureMatchAction = "TransferPureMatchAction",
    TransferUserAction = "TransferUserAction",
    TransferGroupAction = "TransferGroupAction",
    TransferExternalAction = "TransferExternalAction",
    GetAttributesAction = "GetAttributesAction",
    SetAttributesAction = "SetAttributesAction",
    SendInteractiveApplicationAction = "SendInteractiveApplicationAction",
    SendRichLinkAction = "SendRichLinkAction",
    SendDigitalContentAction = "SendDigitalContentAction",
    AgenticAskForIntentAction = "AgenticAskForIntentAction",
    Unknown = "Unknown",
}

#[model]
pub enum SessionEndDetailsType {
    Disconnect = "Disconnect",
    Exit = "Exit",
}
