// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a workforce management unit's shift trade matched.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/shifttrades/matched",
    output = models::ShiftTradeMatchesSummaryResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitShifttradesMatched {
    #[path]
    pub management_unit_id: String,
}

/// List a workforce management unit's shift trade users.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/shifttrades/users",
    output = models::WfmUserEntityListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitShifttradesUsers {
    #[path]
    pub management_unit_id: String,
}
