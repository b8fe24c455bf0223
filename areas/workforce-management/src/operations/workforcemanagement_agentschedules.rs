// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a workforce agent schedule management unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agentschedules/managementunits/mine",
    output = models::AgentMuQueryResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentManagementUnitSchedule:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentschedulesManagementunitsMine {
    #[body]
    pub body: Payload<models::AgentMuScheduleQuery>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Create a workforce agent schedule.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agentschedules/mine",
    output = models::BuCurrentAgentScheduleSearchResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentSchedule:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentschedulesMine {
    #[body]
    pub body: Payload<models::BuGetCurrentAgentScheduleRequest>,
}
