// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CustomerIntentAssignmentRequestSourceType {
    Bot = "Bot",
    Case = "Case",
    Copilot = "Copilot",
    Digitalbot = "Digitalbot",
    Segment = "Segment",
    Topic = "Topic",
    Unknown = "Unknown",
}

#[model]
pub enum SourceIntentSourceType {
    Bot = "Bot",
    Copilot = "Copilot",
    Digitalbot = "Digitalbot",
    Segment = "Segment",
    Topic = "Topic",
    Unknown = "Unknown",
}
