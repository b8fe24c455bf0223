// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AgentTimeOffRequestPatchStatus {
    Canceled = "CANCELED",
}

#[model]
pub enum TimeOffIntegrationStatusResponseIntegrationStatus {
    Processing = "Processing",
    Error = "Error",
    AutomaticallyComplete = "AutomaticallyComplete",
    ManuallyComplete = "ManuallyComplete",
}
