// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's time off plans.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeoffplans",
    output = models::BuTimeOffPlanListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitTimeoffplans {
    #[path]
    pub business_unit_id: String,
    #[query]
    pub management_unit_id: Option<String>,
    #[query]
    pub force_download_service: Option<bool>,
    #[query(values = ["overrideDates"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a workforce business unit's time off plans.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeoffplans",
    output = models::BuTimeOffPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffPlan:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitTimeoffplans {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BuCreateTimeOffPlanRequest>,
}

/// Delete a workforce business unit's time off plan.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeoffplans/{timeOffPlanId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffPlan:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitTimeoffplan {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_plan_id: String,
}

/// Get a workforce business unit's time off plan.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeoffplans/{timeOffPlanId}",
    output = models::BuTimeOffPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitTimeoffplan {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_plan_id: String,
}

/// Update a workforce business unit's time off plan.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeoffplans/{timeOffPlanId}",
    output = models::BuTimeOffPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffPlan:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitTimeoffplan {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_plan_id: String,
    #[body]
    pub body: Payload<models::BuUpdateTimeOffPlanRequest>,
}
