// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MessagingCampaignCampaignStatus {
    On = "on",
    Stopping = "stopping",
    Off = "off",
    Complete = "complete",
    Invalid = "invalid",
    ForcedOff = "forced_off",
    ForcedStopping = "forced_stopping",
}
