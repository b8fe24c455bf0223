// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a workforce business unit's users.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/users",
    output = models::BuUserListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agent:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitUsers {
    #[path]
    pub business_unit_id: String,
    #[query]
    pub management_unit_ids: Option<Vec<String>>,
}
