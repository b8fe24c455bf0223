// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a workforce business unit's scheduler settings.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/scheduler/settings",
    output = models::BuSchedulerSettingsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedulerSettings:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulerSettings {
    #[path]
    pub business_unit_id: String,
}

/// Update a workforce business unit's scheduler settings.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/scheduler/settings",
    output = models::BuSchedulerSettingsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedulerSettings:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitSchedulerSettings {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BuSchedulerSettingsRequest>,
}
