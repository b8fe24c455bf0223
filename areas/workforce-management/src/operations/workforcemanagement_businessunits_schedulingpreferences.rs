// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Get a workforce business unit's scheduling preference settings.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulingpreferences/settings",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulingpreferencesSettings {
    #[path]
    pub business_unit_id: String,
}

/// Update a workforce business unit's scheduling preference settings.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulingpreferences/settings",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitSchedulingpreferencesSettings {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
