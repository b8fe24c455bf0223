// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics flow execution aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/flowexecutions/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowExecutionAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::FlowExecutionAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/flowexecutions/aggregates/jobs/{id}",
        results = "/api/v2/analytics/flowexecutions/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsFlowexecutionsAggregatesJobs {
    #[body]
    pub body: Payload<models::FlowExecutionAsyncAggregationQuery>,
}

/// Delete an analytics flow execution aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/flowexecutions/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:flowExecutionAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsFlowexecutionsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics flow execution aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/flowexecutions/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowExecutionAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsFlowexecutionsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics flow execution aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/flowexecutions/aggregates/jobs/{jobId}/results",
    output = models::FlowExecutionAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowExecutionAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::FlowExecutionAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsFlowexecutionsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics flow execution aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/flowexecutions/aggregates/query",
    output = models::FlowExecutionAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowExecutionAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsFlowexecutionsAggregatesQuery {
    #[body]
    pub body: Payload<models::FlowExecutionAggregationQuery>,
}
