// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct CommunicationTranslation {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub transcripts: Field<Vec<models::TranscriptTranslation>>,
}

#[model]
pub struct CommunicationTranslationList {
    pub entities: Field<Vec<models::CommunicationTranslation>>,
}

#[model]
pub struct PhraseTranslation {
    #[field(required)]
    pub participant_purpose: Field<String>,
    #[field(required)]
    pub start_time_ms: Field<i64>,
    #[field(required)]
    pub translated_text: Field<String>,
}

#[model]
pub struct TranscriptTranslation {
    #[field(required)]
    pub id: Field<String>,
    pub phrases: Field<Vec<models::PhraseTranslation>>,
    pub translate_error: Field<String>,
}

#[model]
pub struct TranslateSupportedLanguage {
    #[field(required)]
    pub language_code: Field<String>,
    #[field(required)]
    pub language_name: Field<String>,
}

#[model]
pub struct TranslateSupportedLanguageList {
    pub entities: Field<Vec<models::TranslateSupportedLanguage>>,
}
