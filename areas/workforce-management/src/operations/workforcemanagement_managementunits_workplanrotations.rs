// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce management unit's work plan rotations.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplanrotations",
    output = models::WorkPlanRotationListResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agent:view", "wfm:workPlanRotation:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitWorkplanrotations {
    #[path]
    pub management_unit_id: String,
    #[query(values = ["agents"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a workforce management unit's work plan rotations.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplanrotations",
    output = models::WorkPlanRotationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanRotation:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWorkplanrotations {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::AddWorkPlanRotationRequest>,
}

/// Delete a workforce management unit's work plan rotation.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplanrotations/{workPlanRotationId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanRotation:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementManagementunitWorkplanrotation {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_rotation_id: String,
}

/// Get a workforce management unit's work plan rotation.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplanrotations/{workPlanRotationId}",
    output = models::WorkPlanRotationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanRotation:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitWorkplanrotation {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_rotation_id: String,
}

/// Update a workforce management unit's work plan rotation.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplanrotations/{workPlanRotationId}",
    output = models::WorkPlanRotationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanRotation:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitWorkplanrotation {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_rotation_id: String,
    #[body]
    pub body: Payload<models::UpdateWorkPlanRotationRequest>,
}

/// Copy a workforce management unit's work plan rotation.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplanrotations/{workPlanRotationId}/copy",
    output = models::WorkPlanRotationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanRotation:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWorkplanrotationCopy {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub work_plan_rotation_id: String,
    #[body]
    pub body: Payload<models::CopyWorkPlanRotationRequest>,
}
