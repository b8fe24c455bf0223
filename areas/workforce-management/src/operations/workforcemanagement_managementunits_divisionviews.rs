// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List workforce management unit division views.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/divisionviews",
    output = models::ManagementUnitListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:managementUnit:search"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitsDivisionviews {
    #[query]
    pub division_id: Option<Vec<String>>,
}
