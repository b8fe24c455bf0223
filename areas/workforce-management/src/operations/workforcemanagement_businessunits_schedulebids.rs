// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's schedule bids.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids",
    output = models::ScheduleBidListResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:scheduleBid:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulebids {
    #[path]
    pub business_unit_id: String,
}

/// Add to a workforce business unit's schedule bids.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids",
    output = models::ScheduleBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBid:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitSchedulebids {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CreateScheduleBid>,
}

/// Add to a workforce business unit's schedule bid effective schedule sets.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/effectiveschedulesets",
    output = models::AgentsEffectiveScheduleSetResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:scheduleBid:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitSchedulebidsEffectiveschedulesets {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryEffectiveScheduleSetsRequest>,
}

/// Delete a workforce business unit's schedule bid.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBid:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitSchedulebid {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
}

/// Get a workforce business unit's schedule bid.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}",
    output = models::ScheduleBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:scheduleBid:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulebid {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
}

/// Update a workforce business unit's schedule bid.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}",
    output = models::ScheduleBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBid:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitSchedulebid {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::UpdateScheduleBid>,
}

/// Copy a workforce business unit's schedule bid.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/copy",
    output = models::ScheduleBid,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBid:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitSchedulebidCopy {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::CopyScheduleBid>,
}

/// Add to a schedule bid's groups.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/groups",
    output = models::ScheduleBidGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBidGroup:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitSchedulebidGroups {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::ScheduleBidGroupCreate>,
}

/// Get a schedule bid's group summary.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/groups/summary",
    output = models::ScheduleBidGroupSummaryList,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:scheduleBidGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulebidGroupsSummary {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
}

/// Delete a schedule bid's group.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/groups/{bidGroupId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBidGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitSchedulebidGroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
}

/// Get a schedule bid's group.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/groups/{bidGroupId}",
    output = models::ScheduleBidGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:scheduleBidGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulebidGroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
}

/// Update a schedule bid's group.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/groups/{bidGroupId}",
    output = models::ScheduleBidGroupResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBidGroup:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitSchedulebidGroup {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
    #[body]
    pub body: Payload<models::ScheduleBidGroupUpdate>,
}

/// Get a group's preferences.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/groups/{bidGroupId}/preferences",
    output = models::AdminAgentScheduleBidPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:scheduleBidGroup:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulebidGroupPreferences {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
    #[query]
    pub force_download_service: Option<bool>,
    #[query(values = ["agentsScheduleBidPreferences.agentScheduleBidPreferencePriorities"])]
    pub expand: Option<Vec<String>>,
}

/// Update a group's preferences.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids/{bidId}/groups/{bidGroupId}/preferences",
    output = models::AdminAgentScheduleBidPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:scheduleBidGroup:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitSchedulebidGroupPreferences {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub bid_id: String,
    #[path]
    pub bid_group_id: String,
    #[body]
    pub body: Payload<models::AgentsBidAssignedScheduleSetOverrideRequest>,
}
