// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CampaignDiagnosticCampaignHealthStateState {
    Healthy = "healthy",
    WaitingForAgents = "WaitingForAgents",
    WaitingForContacts = "WaitingForContacts",
    WaitingForLines = "WaitingForLines",
    WarnThresholdCps = "WarnThresholdCPS",
    WarnMaxCpAalarm = "WarnMaxCPAalarm",
}

#[model]
pub enum CampaignDiagnosticCampaignStateDialingMode {
    Agentless = "agentless",
    Preview = "preview",
    Power = "power",
    Predictive = "predictive",
    Progressive = "progressive",
    External = "external",
}

#[model]
pub enum CampaignDiagnosticCampaignStateState {
    On = "on",
    Stopping = "stopping",
    Off = "off",
    Complete = "complete",
    Invalid = "invalid",
    ForcedOff = "forced_off",
    ForcedStopping = "forced_stopping",
}

#[model]
pub enum CampaignDiagnosticConfigChangeAction {
    Update = "Update",
    Create = "Create",
    Delete = "Delete",
}

#[model]
pub enum CampaignDiagnosticWindowState {
    WarnMaxCpAalarm = "WarnMaxCPAalarm",
}
