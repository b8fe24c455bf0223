// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct ContactCenterSettings {
    pub remove_skills_from_blind_transfer: Field<bool>,
}

#[model]
pub struct RoutingSettings {
    pub reset_agent_score_on_presence_change: Field<bool>,
}

#[model]
pub struct TranscriptionSettings {
    pub content_search_enabled: Field<bool>,
    pub low_latency_transcription_enabled: Field<bool>,
    pub pci_dss_redaction_enabled: Field<bool>,
    pub pii_redaction_enabled: Field<bool>,
    #[field(required)]
    pub transcription: Field<Open<enums::TranscriptionSettingsTranscription>>,
    #[field(required)]
    pub transcription_confidence_threshold: Field<i64>,
}
