// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CampaignRuleCampaignRuleProcessing {
    V2 = "v2",
}

#[model]
pub enum CampaignRuleActionActionType {
    TurnOnCampaign = "turnOnCampaign",
    TurnOffCampaign = "turnOffCampaign",
    TurnOnSequence = "turnOnSequence",
    TurnOffSequence = "turnOffSequence",
    SetCampaignPriority = "setCampaignPriority",
    RecycleCampaign = "recycleCampaign",
    SetCampaignDialingMode = "setCampaignDialingMode",
    SetCampaignAbandonRate = "setCampaignAbandonRate",
    SetCampaignNumberOfLines = "setCampaignNumberOfLines",
    SetCampaignWeight = "setCampaignWeight",
    SetCampaignMaxCallsPerAgent = "setCampaignMaxCallsPerAgent",
    SetCampaignMessagesPerMinute = "setCampaignMessagesPerMinute",
    ChangeCampaignQueue = "changeCampaignQueue",
    ChangeCampaignTemplate = "changeCampaignTemplate",
}

#[model]
pub enum CampaignRuleCampaignWaitTimeSettingsWaitType {
    WaitingForAgents = "WaitingForAgents",
    WaitingForContacts = "WaitingForContacts",
    WaitingForLines = "WaitingForLines",
}

#[model]
pub enum CampaignRuleConditionConditionType {
    CampaignProgress = "campaignProgress",
    CampaignAgents = "campaignAgents",
    CampaignRecordsAttempted = "campaignRecordsAttempted",
    CampaignContactsMessaged = "campaignContactsMessaged",
    CampaignBusinessSuccess = "campaignBusinessSuccess",
    CampaignBusinessFailure = "campaignBusinessFailure",
    CampaignBusinessNeutral = "campaignBusinessNeutral",
    CampaignValidAttempts = "campaignValidAttempts",
    CampaignRightPartyContacts = "campaignRightPartyContacts",
    TimeOfDay = "timeOfDay",
    DayOfWeek = "dayOfWeek",
    DayOfMonth = "dayOfMonth",
    WeekDayOfMonth = "weekDayOfMonth",
    SpecificDate = "specificDate",
    CampaignRunTime = "campaignRunTime",
    CampaignWaitTime = "campaignWaitTime",
}

#[model]
pub enum CampaignRuleExecutionSettingsFrequency {
    OnEachTrigger = "onEachTrigger",
    OncePerDay = "oncePerDay",
}

#[model]
pub enum CampaignRuleParametersDialingMode {
    Agentless = "agentless",
    Preview = "preview",
    Power = "power",
    Predictive = "predictive",
    Progressive = "progressive",
    External = "external",
}

#[model]
pub enum CampaignRuleParametersOperator {
    Equals = "equals",
    GreaterThan = "greaterThan",
    GreaterThanEqualTo = "greaterThanEqualTo",
    LessThan = "lessThan",
    LessThanEqualTo = "lessThanEqualTo",
    Before = "before",
    After = "after",
    Between = "between",
    In = "in",
}

#[model]
pub enum CampaignRuleParametersPriority {
    V1 = "1",
    V2 = "2",
    V3 = "3",
    V4 = "4",
    V5 = "5",
}

#[model]
pub enum CampaignRuleWarningCode {
    ConditionsNoEntities = "ConditionsNoEntities",
    ConditionsNoSequences = "ConditionsNoSequences",
    ConditionsNoCampaigns = "ConditionsNoCampaigns",
    ConditionsNoMessagingCampaigns = "ConditionsNoMessagingCampaigns",
    ActionNoEntities = "ActionNoEntities",
    ActionNoSequences = "ActionNoSequences",
    ActionNoCampaigns = "ActionNoCampaigns",
    ActionNoMessagingCampaigns = "ActionNoMessagingCampaigns",
    NoQueue = "NoQueue",
    NoContentTemplates = "NoContentTemplates",
    NoSmsContentTemplate = "NoSmsContentTemplate",
    NoEmailContentTemplate = "NoEmailContentTemplate",
    ConditionsWaitingForLinesOnlyPreviewOrExternal = "ConditionsWaitingForLinesOnlyPreviewOrExternal",
    ConditionsWaitingForAgentsOnlyAgentless = "ConditionsWaitingForAgentsOnlyAgentless",
}

#[model]
pub enum CampaignRuleWarningParametersActionType {
    TurnOnCampaign = "turnOnCampaign",
    TurnOffCampaign = "turnOffCampaign",
    TurnOnSequence = "turnOnSequence",
    TurnOffSequence = "turnOffSequence",
    SetCampaignPriority = "setCampaignPriority",
    RecycleCampaign = "recycleCampaign",
    SetCampaignDialingMode = "setCampaignDialingMode",
    SetCampaignAbandonRate = "setCampaignAbandonRate",
    SetCampaignNumberOfLines = "setCampaignNumberOfLines",
    SetCampaignWeight = "setCampaignWeight",
    SetCampaignMaxCallsPerAgent = "setCampaignMaxCallsPerAgent",
    SetCampaignMessagesPerMinute = "setCampaignMessagesPerMinute",
    ChangeCampaignQueue = "changeCampaignQueue",
    ChangeCampaignTemplate = "changeCampaignTemplate",
}

#[model]
pub enum CampaignRuleWarningParametersConditionType {
    CampaignProgress = "campaignProgress",
    CampaignAgents = "campaignAgents",
    CampaignRecordsAttempted = "campaignRecordsAttempted",
    CampaignContactsMessaged = "campaignContactsMessaged",
    CampaignBusinessSuccess = "campaignBusinessSuccess",
    CampaignBusinessFailure = "campaignBusinessFailure",
    CampaignBusinessNeutral = "campaignBusinessNeutral",
    CampaignValidAttempts = "campaignValidAttempts",
    CampaignRightPartyContacts = "campaignRightPartyContacts",
    TimeOfDay = "timeOfDay",
    DayOfWeek = "dayOfWeek",
    DayOfMonth = "dayOfMonth",
    WeekDayOfMonth = "weekDayOfMonth",
    SpecificDate = "specificDate",
    CampaignRunTime = "campaignRunTime",
    CampaignWaitTime = "campaignWaitTime",
}
