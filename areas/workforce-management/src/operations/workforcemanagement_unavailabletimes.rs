// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update workforce unavailable times.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/unavailabletimes",
    output = models::UnavailableTimeListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentUnavailableTimes:submit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementUnavailabletimes {
    #[body]
    pub body: Payload<models::UpdateUnavailableTimesRequest>,
}

/// Query workforce unavailable times.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/unavailabletimes/query",
    output = models::UnavailableTimeListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentUnavailableTimes:submit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementUnavailabletimesQuery {
    #[body]
    pub body: Payload<models::QueryAgentUnavailableTimesRequest>,
}

/// Get workforce unavailable time settings.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/unavailabletimes/settings",
    output = models::ManagementUnitAvailabilitySettingsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentUnavailableTimes:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementUnavailabletimesSettings {}

/// Start a workforce unavailable time validation job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/unavailabletimes/validation/jobs",
    output = models::ValidateAgentUnavailableTimesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentUnavailableTimes:submit"],
    job(
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::QueryAgentUnavailableTimesValidationJobResponse,
        poll = "/api/v2/workforcemanagement/unavailabletimes/validation/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementUnavailabletimesValidationJobs {
    #[body]
    pub body: Payload<models::ValidateAgentUnavailableTimesRequest>,
}

/// Get a workforce unavailable time validation job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/unavailabletimes/validation/jobs/{jobId}",
    output = models::QueryAgentUnavailableTimesValidationJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentUnavailableTimes:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementUnavailabletimesValidationJob {
    #[path]
    pub job_id: String,
}
