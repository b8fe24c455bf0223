// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Start an analytics agent copilot aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/agentcopilots/aggregates/jobs",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/analytics/agentcopilots/aggregates/jobs/{id}",
        results = "/api/v2/analytics/agentcopilots/aggregates/jobs/{id}/results",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsAgentcopilotsAggregatesJobs {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete an analytics agent copilot aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/agentcopilots/aggregates/jobs/{jobId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteAnalyticsAgentcopilotsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics agent copilot aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/agentcopilots/aggregates/jobs/{jobId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetAnalyticsAgentcopilotsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics agent copilot aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/agentcopilots/aggregates/jobs/{jobId}/results",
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
pub struct GetAnalyticsAgentcopilotsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics agent copilot aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/agentcopilots/aggregates/query",
    output = models::AgentCopilotAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:agentCopilotAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsAgentcopilotsAggregatesQuery {
    #[body]
    pub body: Payload<models::AgentCopilotAggregationQuery>,
}
