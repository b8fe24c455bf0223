// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Move a workforce management unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/move",
    output = models::MoveManagementUnitResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:managementUnit:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitMove {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::MoveManagementUnitRequest>,
}
