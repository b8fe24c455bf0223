// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct SpeechTextAnalyticsSettingsRequest {
    pub agent_empathy_enabled: Field<bool>,
    pub default_program_id: Field<String>,
    pub expected_dialects: Field<Vec<String>>,
    pub text_analytics_enabled: Field<bool>,
}

#[model]
pub struct SpeechTextAnalyticsSettingsResponse {
    pub agent_empathy_enabled: Field<bool>,
    pub default_program: Field<Box<models::AddressableEntityRef>>,
    pub expected_dialects: Field<Vec<String>>,
    pub text_analytics_enabled: Field<bool>,
}
