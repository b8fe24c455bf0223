// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum OutboundSettingsComplianceAbandonRateDenominator {
    AllCalls = "ALL_CALLS",
    CallsThatReachedQueue = "CALLS_THAT_REACHED_QUEUE",
}
