// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct NluOrganization {
    pub limits: Field<Map<i64>>,
    pub supported_languages_info: Field<Vec<models::SupportedLanguagesInfoDefinition>>,
}

#[model]
pub struct SupportedEntityTypeStatus {
    pub list_slot_type: Field<Open<enums::SupportedEntityTypeStatusListSlotType>>,
}

#[model]
pub struct SupportedLanguagesInfoDefinition {
    pub intent_classification: Field<bool>,
    pub language: Field<String>,
    pub status: Field<Open<enums::SupportedLanguagesInfoDefinitionStatus>>,
    pub supported_entity_type_configuration: Field<Box<models::SupportedEntityTypeStatus>>,
    pub supported_entity_types: Field<Vec<String>>,
}
