// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a workforce business unit's minimum staffing settings.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/minimumstaffing/settings",
    output = models::MinimumStaffingResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:minimumStaffingSettings:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitMinimumstaffingSettings {
    #[path]
    pub business_unit_id: String,
}

/// Update a workforce business unit's minimum staffing settings.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/minimumstaffing/settings",
    output = models::MinimumStaffingResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:minimumStaffingSettings:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitMinimumstaffingSettings {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::MinimumStaffingRequest>,
}
