// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum IntentFeedbackAssessment {
    Incorrect = "Incorrect",
    Correct = "Correct",
    Unknown = "Unknown",
    Disabled = "Disabled",
}
