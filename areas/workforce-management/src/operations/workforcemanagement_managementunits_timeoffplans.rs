// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce management unit's time off plans.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffplans",
    output = models::TimeOffPlanListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitTimeoffplans {
    #[path]
    pub management_unit_id: String,
}

/// Add to a workforce management unit's time off plans.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffplans",
    output = models::TimeOffPlan,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffPlan:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitTimeoffplans {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::CreateTimeOffPlanRequest>,
}

/// Delete a workforce management unit's time off plan.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffplans/{timeOffPlanId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffPlan:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementManagementunitTimeoffplan {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_plan_id: String,
}

/// Get a workforce management unit's time off plan.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffplans/{timeOffPlanId}",
    output = models::TimeOffPlan,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitTimeoffplan {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_plan_id: String,
}

/// Update a workforce management unit's time off plan.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffplans/{timeOffPlanId}",
    output = models::TimeOffPlan,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffPlan:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitTimeoffplan {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_plan_id: String,
    #[body]
    pub body: Payload<models::UpdateTimeOffPlanRequest>,
}
