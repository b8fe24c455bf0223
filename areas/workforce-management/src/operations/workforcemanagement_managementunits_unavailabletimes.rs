// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a workforce management unit's unavailable time settings.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/unavailabletimes/settings",
    output = models::ManagementUnitAvailabilitySettingsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:managementUnit:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitUnavailabletimesSettings {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::UpdateManagementUnitsSettingsRequest>,
}
