// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List workforce business unit division views.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/divisionviews",
    output = models::BusinessUnitListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:businessUnit:search"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitsDivisionviews {
    #[query]
    pub division_id: Option<Vec<String>>,
}
