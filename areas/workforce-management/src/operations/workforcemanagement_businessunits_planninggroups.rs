// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's planning groups.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/planninggroups",
    output = models::PlanningGroupList,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:planningGroup:view", "wfm:shortTermForecast:view", "wfm:intraday:view",
        "wfm:agent:view", "wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitPlanninggroups {
    #[path]
    pub business_unit_id: String,
}

/// Add to a workforce business unit's planning groups.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/planninggroups",
    output = models::PlanningGroup,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    all_permissions = ["wfm:planningGroup:add", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitPlanninggroups {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CreatePlanningGroupRequest>,
}

/// Delete a workforce business unit's planning group.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/planninggroups/{planningGroupId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:planningGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitPlanninggroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub planning_group_id: String,
}

/// Get a workforce business unit's planning group.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/planninggroups/{planningGroupId}",
    output = models::PlanningGroup,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:planningGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitPlanninggroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub planning_group_id: String,
}

/// Update a workforce business unit's planning group.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/planninggroups/{planningGroupId}",
    output = models::PlanningGroup,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    all_permissions = ["wfm:planningGroup:edit", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitPlanninggroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub planning_group_id: String,
    #[body]
    pub body: Payload<models::UpdatePlanningGroupRequest>,
}
