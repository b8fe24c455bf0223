// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ManualEscalationResponseEscalationStatus {
    Unknown = "Unknown",
    Manual = "Manual",
    Throttled = "Throttled",
    PreviouslyEscalated = "PreviouslyEscalated",
    NotEscalated = "NotEscalated",
    Automatic = "Automatic",
}
