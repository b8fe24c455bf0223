// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query a workforce business unit's unavailable time schedules.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/unavailabletimes/schedules/query",
    output = models::QueryAgentScheduleUnavailableTimesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:unavailableTimes:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitUnavailabletimesSchedulesQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryAgentScheduleUnavailableTimesRequest>,
}

/// Query a workforce business unit's unavailable time settings.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/unavailabletimes/settings/query",
    output = models::QueryAvailabilityManagementUnitsSettingsResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:managementUnit:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitUnavailabletimesSettingsQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryAvailabilityManagementUnitsSettingsRequest>,
}
