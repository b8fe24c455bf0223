// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce management unit's work plans.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans",
    output = models::WorkPlanListResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agent:view", "wfm:publishedSchedule:view", "wfm:schedule:view",
        "wfm:workPlanRotation:view", "wfm:workPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitWorkplans {
    #[path]
    pub management_unit_id: String,
    #[query(values = ["agentCount", "agents", "optionalDays", "shifts", "shiftStartVariances", "details"])]
    pub expand: Option<Vec<String>>,
    #[query(values = ["shifts.activities"])]
    pub exclude: Option<Vec<String>>,
}

/// Add to a workforce management unit's work plans.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans",
    output = models::WorkPlan,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlan:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWorkplans {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::CreateWorkPlan>,
    #[query(values = ["Ignore"])]
    pub validation_mode: Option<String>,
}

/// Delete a workforce management unit's work plan.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans/{workPlanId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlan:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementManagementunitWorkplan {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_id: String,
}

/// Get a workforce management unit's work plan.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans/{workPlanId}",
    output = models::WorkPlan,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanRotation:view", "wfm:workPlan:view", "wfm:schedule:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitWorkplan {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_id: String,
    #[query(values = ["agentCount", "agents", "optionalDays", "shifts", "shiftStartVariances"])]
    pub include_only: Option<Vec<String>>,
}

/// Update a workforce management unit's work plan.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans/{workPlanId}",
    output = models::WorkPlan,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlan:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitWorkplan {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_id: String,
    #[body]
    pub body: Payload<models::WorkPlan>,
    #[query(values = ["Ignore"])]
    pub validation_mode: Option<String>,
}

/// Copy a workforce management unit's work plan.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans/{workPlanId}/copy",
    output = models::WorkPlan,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlan:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWorkplanCopy {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_id: String,
    #[body]
    pub body: Payload<models::CopyWorkPlan>,
}

/// Validate a workforce management unit's work plan.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans/{workPlanId}/validate",
    output = models::ValidateWorkPlanResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlan:add", "wfm:workPlan:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWorkplanValidate {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_id: String,
    #[body]
    pub body: Payload<models::WorkPlanValidationRequest>,
    #[query(values = ["messages"])]
    pub expand: Option<Vec<String>>,
}
