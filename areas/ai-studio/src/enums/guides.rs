// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AuthoringKnowledgeSettingsKnowledgeType {
    Standard = "Standard",
    Enhanced = "Enhanced",
}

#[model]
pub enum CreateGuideSource {
    Manual = "Manual",
    Prompt = "Prompt",
    Document = "Document",
    Transcripts = "Transcripts",
}

#[model]
pub enum GuideSource {
    Manual = "Manual",
    Prompt = "Prompt",
    Document = "Document",
    Transcripts = "Transcripts",
}

#[model]
pub enum GuideStatus {
    Published = "Published",
    Draft = "Draft",
}

#[model]
pub enum GuideContentGenerationJobStatus {
    InProgress = "InProgress",
    Succeeded = "Succeeded",
    Failed = "Failed",
}

#[model]
pub enum GuideJobStatus {
    InProgress = "InProgress",
    Succeeded = "Succeeded",
    Failed = "Failed",
}

#[model]
pub enum GuideSessionInputEventMode {
    Text = "Text",
}

#[model]
pub enum GuideSessionInputEventType {
    UserInput = "UserInput",
    ReturnControl = "ReturnControl",
    NoOp = "NoOp",
}

#[model]
pub enum GuideSessionTurnInvocationParametersType {
    String = "String",
    Integer = "Integer",
    Number = "Number",
    Boolean = "Boolean",
    Date = "Date",
    List = "List",
}

#[model]
pub enum GuideSessionTurnResponseResult {
    SuccessfulCollection = "SUCCESSFUL_COLLECTION",
    ConfirmationRequired = "CONFIRMATION_REQUIRED",
    EscalationTriggered = "ESCALATION_TRIGGERED",
    ClientActionRequired = "CLIENT_ACTION_REQUIRED",
    NoMatch = "NO_MATCH",
}

#[model]
pub enum GuideSessionTurnResponseStatus {
    InProgress = "IN_PROGRESS",
    Completed = "COMPLETED",
    Error = "ERROR",
}

#[model]
pub enum GuideVersionState {
    Draft = "Draft",
    TestReady = "TestReady",
    ProductionReady = "ProductionReady",
}

#[model]
pub enum GuideVersionPublishState {
    TestReady = "TestReady",
    ProductionReady = "ProductionReady",
}

#[model]
pub enum GuideVersionPublishJobStatus {
    InProgress = "InProgress",
    Succeeded = "Succeeded",
    Failed = "Failed",
}

#[model]
pub enum KnowledgeSettingsKnowledgeType {
    Standard = "Standard",
    Enhanced = "Enhanced",
}

#[model]
pub enum VariableScope {
    Input = "Input",
    Output = "Output",
    InputAndOutput = "InputAndOutput",
    GuideOnly = "GuideOnly",
}

#[model]
pub enum VariableType {
    String = "String",
    Integer = "Integer",
    Number = "Number",
    Boolean = "Boolean",
    Date = "Date",
    List = "List",
}
