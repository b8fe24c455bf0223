// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ReactionReactionType {
    Hangup = "hangup",
    Transfer = "transfer",
    TransferFlow = "transfer_flow",
    PlayFile = "play_file",
}

#[model]
pub enum ResponseSetLiveSpeakerDetectionMode {
    Disabled = "Disabled",
    Low = "Low",
    Medium = "Medium",
    High = "High",
}
