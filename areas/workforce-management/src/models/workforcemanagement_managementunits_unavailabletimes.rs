// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct ManagementUnitAvailabilitySettingsResponse {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct UpdateManagementUnitsSettingsRequest {
    pub enabled: Field<bool>,
}
