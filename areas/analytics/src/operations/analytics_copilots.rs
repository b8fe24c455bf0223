// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Start an analytics copilot aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/copilots/aggregates/jobs",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/analytics/copilots/aggregates/jobs/{id}",
        results = "/api/v2/analytics/copilots/aggregates/jobs/{id}/results",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsCopilotsAggregatesJobs {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete an analytics copilot aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/copilots/aggregates/jobs/{jobId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteAnalyticsCopilotsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics copilot aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/copilots/aggregates/jobs/{jobId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetAnalyticsCopilotsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics copilot aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/copilots/aggregates/jobs/{jobId}/results",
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
pub struct GetAnalyticsCopilotsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics copilot aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/copilots/aggregates/query",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostAnalyticsCopilotsAggregatesQuery {
    #[body]
    pub body: Payload<Map<Json>>,
}
