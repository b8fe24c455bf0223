// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's staffing groups.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups",
    output = models::StaffingGroupListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:staffingGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitStaffinggroups {
    #[path]
    pub business_unit_id: String,
    #[query]
    pub management_unit_id: Option<String>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Add to a workforce business unit's staffing groups.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups",
    output = models::StaffingGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:staffingGroup:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitStaffinggroups {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CreateStaffingGroupRequest>,
}

/// Query a workforce business unit's staffing group planning groups.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups/planninggroups/query",
    output = models::PlanningGroupToStaffingGroupsListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:staffingGroup:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitStaffinggroupsPlanninggroupsQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryPlanningGroupToStaffingGroupsRequest>,
}

/// Query a workforce business unit's staffing groups.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups/query",
    output = models::UserStaffingGroupListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:staffingGroup:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitStaffinggroupsQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryUserStaffingGroupListRequest>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Delete a workforce business unit's staffing group.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups/{staffingGroupId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:staffingGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitStaffinggroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub staffing_group_id: String,
}

/// Get a workforce business unit's staffing group.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups/{staffingGroupId}",
    output = models::StaffingGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:staffingGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitStaffinggroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub staffing_group_id: String,
}

/// Update a workforce business unit's staffing group.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups/{staffingGroupId}",
    output = models::StaffingGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:staffingGroup:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitStaffinggroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub staffing_group_id: String,
    #[body]
    pub body: Payload<models::UpdateStaffingGroupRequest>,
}
