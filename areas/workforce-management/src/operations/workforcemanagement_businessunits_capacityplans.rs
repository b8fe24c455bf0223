// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's capacity plans.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans",
    output = models::CapacityPlansListResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:capacityPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitCapacityplans {
    #[path]
    pub business_unit_id: String,
}

/// Add to a workforce business unit's capacity plans.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans",
    output = models::CapacityPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:capacityPlan:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitCapacityplans {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CapacityPlanRequest>,
}

/// Remove a workforce business unit's capacity plans in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/bulk/remove",
    status = 204,
    areas = ["workforce-management"],
    effect = delete,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:capacityPlan:delete"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitCapacityplansBulkRemove {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CapacityPlanDeleteRequest>,
}

/// Get a workforce business unit's capacity plan.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}",
    output = models::CapacityPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:capacityPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitCapacityplan {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
}

/// Update a workforce business unit's capacity plan.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}",
    output = models::CapacityPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:capacityPlan:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitCapacityplan {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
    #[body]
    pub body: Payload<models::UpdateCapacityPlanRequest>,
}

/// Copy a workforce business unit's capacity plan.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/copy",
    output = models::CapacityPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:capacityPlan:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitCapacityplanCopy {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
    #[body]
    pub body: Payload<models::CopyCapacityPlanRequest>,
}

/// Get a capacity plan's forecast.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/forecast",
    output = models::CapacityPlanForecastInputsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:capacityPlanForecastInputs:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitCapacityplanForecast {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
    #[query(values = ["weekly", "monthly"])]
    pub granularity: Option<String>,
}

/// Generate a capacity plan's requirement.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/requirement/generate",
    output = models::CapacityPlanStaffingRequirementResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:capacityPlan:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitCapacityplanRequirementGenerate {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
}

/// Get a capacity plan's staffing group allocations.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/staffinggroupallocations",
    output = models::CapacityPlanStaffingGroupAllocationsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:capacityPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitCapacityplanStaffinggroupallocations {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
    #[query(values = ["weekly", "monthly"])]
    pub granularity: Option<String>,
}

/// Add to a capacity plan's staffing group allocations.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/staffinggroupallocations",
    output = models::CapacityPlanStaffingGroupMetricChangeResponse,
    status = 201,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:capacityPlan:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitCapacityplanStaffinggroupallocations {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
    #[body]
    pub body: Payload<models::CreateCapacityPlanStaffingGroupMetricChangeRequest>,
}

/// Delete a capacity plan's staffing group allocations history.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/staffinggroupallocationshistory",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:capacityPlan:edit"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitCapacityplanStaffinggroupallocationshistory {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
    #[query(format = "date")]
    pub before_date_id: Option<String>,
}

/// Query a capacity plan's staffing group allocations history.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/staffinggroupallocationshistory/query",
    output = models::CapacityPlanStaffingGroupMetricChangeHistoryListResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:capacityPlan:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitCapacityplanStaffinggroupallocationshistoryQuery {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
    #[body]
    pub body: Payload<models::QueryCapacityPlanStaffingGroupMetricChangeHistory>,
}

/// Get a capacity plan's staffing requirements.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans/{capacityPlanId}/staffingrequirements",
    output = models::CapacityPlanStaffingRequirementResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:capacityPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitCapacityplanStaffingrequirements {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub capacity_plan_id: String,
}
