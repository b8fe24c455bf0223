// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get workforce time off requests.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/timeoffrequests",
    output = models::TimeOffRequestList,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentSchedule:view", "wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementTimeoffrequests {
    #[query]
    pub recently_reviewed: Option<bool>,
}

/// Create a workforce time off request.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/timeoffrequests",
    output = models::TimeOffRequestResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementTimeoffrequests {
    #[body]
    pub body: Payload<models::CreateAgentTimeOffRequest>,
}

/// Estimate workforce time off requests.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/timeoffrequests/estimate",
    output = models::EstimateAvailableTimeOffResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementTimeoffrequestsEstimate {
    #[body]
    pub body: Payload<models::EstimateAvailableTimeOffRequest>,
    #[query(values = ["overrideDateType"])]
    pub include_only: Option<String>,
}

/// Query workforce time off request integration status.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/timeoffrequests/integrationstatus/query",
    output = models::TimeOffIntegrationStatusResponseListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementTimeoffrequestsIntegrationstatusQuery {
    #[body]
    pub body: Payload<models::CurrentUserTimeOffIntegrationStatusRequest>,
}

/// Get a workforce time off request.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/timeoffrequests/{timeOffRequestId}",
    output = models::TimeOffRequestResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentSchedule:view", "wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementTimeoffrequest {
    #[path]
    pub time_off_request_id: String,
}

/// Update a workforce time off request.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/timeoffrequests/{timeOffRequestId}",
    output = models::TimeOffRequestResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementTimeoffrequest {
    #[path]
    pub time_off_request_id: String,
    #[body]
    pub body: Payload<models::AgentTimeOffRequestPatch>,
}

/// List a workforce time off request's waitlist positions.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/timeoffrequests/{timeOffRequestId}/waitlistpositions",
    output = models::WaitlistPositionListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementTimeoffrequestWaitlistpositions {
    #[path]
    pub time_off_request_id: String,
}
