// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, model};

use crate::models;

#[model]
pub struct AutoAnswerSetting {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct AutoAnswerSettings {
    #[field(required)]
    pub settings: Field<Map<models::AutoAnswerSetting>>,
}
