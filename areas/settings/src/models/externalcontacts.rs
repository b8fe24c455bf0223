// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct ExternalContactsSettings {
    pub manually_assign_divisions_to_contacts: Field<bool>,
    pub manually_assign_divisions_to_interactions: Field<bool>,
}

#[model]
pub struct UpdatedSettingsResponse {
    pub message: Field<String>,
}
