// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics summary aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/summaries/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:summaryAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::SummaryAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/summaries/aggregates/jobs/{id}",
        results = "/api/v2/analytics/summaries/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsSummariesAggregatesJobs {
    #[body]
    pub body: Payload<models::SummaryAsyncAggregationQuery>,
}

/// Delete an analytics summary aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/summaries/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:summaryAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsSummariesAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics summary aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/summaries/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:summaryAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsSummariesAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics summary aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/summaries/aggregates/jobs/{jobId}/results",
    output = models::SummaryAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:summaryAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::SummaryAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsSummariesAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics summary aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/summaries/aggregates/query",
    output = models::SummaryAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:summaryAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsSummariesAggregatesQuery {
    #[body]
    pub body: Payload<models::SummaryAggregationQuery>,
}
