// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Start an analytics agent utilization aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/agentutilizations/aggregates/jobs",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/analytics/agentutilizations/aggregates/jobs/{id}",
        results = "/api/v2/analytics/agentutilizations/aggregates/jobs/{id}/results",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsAgentutilizationsAggregatesJobs {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete an analytics agent utilization aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/agentutilizations/aggregates/jobs/{jobId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteAnalyticsAgentutilizationsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics agent utilization aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/agentutilizations/aggregates/jobs/{jobId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetAnalyticsAgentutilizationsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics agent utilization aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/agentutilizations/aggregates/jobs/{jobId}/results",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsAgentutilizationsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics agent utilization aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/agentutilizations/aggregates/query",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostAnalyticsAgentutilizationsAggregatesQuery {
    #[body]
    pub body: Payload<Map<Json>>,
}
