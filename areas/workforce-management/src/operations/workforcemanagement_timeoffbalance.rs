// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a workforce time off balance job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/timeoffbalance/jobs",
    output = models::TimeOffBalancesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentTimeOffRequest:submit"],
    job(
        failure = ["Error"],
        id = ["job.id"],
        item = models::TimeOffBalanceResponse,
        items = "entities",
        poll = "/api/v2/workforcemanagement/timeoffbalance/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementTimeoffbalanceJobs {
    #[body]
    pub body: Payload<models::TimeOffBalanceRequest>,
}

/// Get a workforce time off balance job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/timeoffbalance/jobs/{jobId}",
    output = models::TimeOffBalanceJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementTimeoffbalanceJob {
    #[path]
    pub job_id: String,
}
