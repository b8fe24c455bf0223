// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get a workforce management unit's decision metrics.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/decisionmetrics",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitDecisionmetrics {
    #[path]
    pub management_unit_id: String,
}
