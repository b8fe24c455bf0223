// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's work plan bids.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids",
    output = models::WorkPlanBidListResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanBid:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWorkplanbids {
    #[path]
    pub business_unit_id: String,
}

/// Add to a workforce business unit's work plan bids.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids",
    output = models::WorkPlanBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBid:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWorkplanbids {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CreateWorkPlanBid>,
}

/// Delete a workforce business unit's work plan bid.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBid:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitWorkplanbid {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
}

/// Get a workforce business unit's work plan bid.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}",
    output = models::WorkPlanBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanBid:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWorkplanbid {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
}

/// Update a workforce business unit's work plan bid.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}",
    output = models::WorkPlanBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBid:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitWorkplanbid {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::UpdateWorkPlanBid>,
}

/// Copy a workforce business unit's work plan bid.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/copy",
    output = models::WorkPlanBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBid:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWorkplanbidCopy {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::CopyWorkPlanBid>,
}

/// Add to a work plan bid's groups.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/groups",
    output = models::WorkPlanBidGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBidGroup:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWorkplanbidGroups {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::WorkPlanBidGroupCreate>,
}

/// Get a work plan bid's group summary.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/groups/summary",
    output = models::WorkPlanBidGroupSummaryList,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanBidGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWorkplanbidGroupsSummary {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
}

/// Delete a work plan bid's group.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/groups/{bidGroupId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBidGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitWorkplanbidGroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
}

/// Get a work plan bid's group.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/groups/{bidGroupId}",
    output = models::WorkPlanBidGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanBidGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWorkplanbidGroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
}

/// Update a work plan bid's group.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/groups/{bidGroupId}",
    output = models::WorkPlanBidGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBidGroup:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitWorkplanbidGroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
    #[body]
    pub body: Payload<models::WorkPlanBidGroupUpdate>,
}

/// Get a group's preferences.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/groups/{bidGroupId}/preferences",
    output = models::AdminAgentWorkPlanPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanBidGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWorkplanbidGroupPreferences {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
}

/// Update a group's preferences.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids/{bidId}/groups/{bidGroupId}/preferences",
    output = models::AdminAgentWorkPlanPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBidGroup:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitWorkplanbidGroupPreferences {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
    #[body]
    pub body: Payload<models::AgentsBidAssignedWorkPlanOverrideRequest>,
}
