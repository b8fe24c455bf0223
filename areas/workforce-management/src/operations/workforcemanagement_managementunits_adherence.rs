// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a workforce management unit's adherence.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/adherence",
    output = models::UserScheduleAdherenceListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:realtimeAdherence:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitAdherence {
    #[path]
    pub management_unit_id: String,
    #[query]
    pub force_download_service: Option<bool>,
}
