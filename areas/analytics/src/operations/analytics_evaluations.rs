// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics evaluation aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/evaluations/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "quality"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:evaluationAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::EvaluationAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/evaluations/aggregates/jobs/{id}",
        results = "/api/v2/analytics/evaluations/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsEvaluationsAggregatesJobs {
    #[body]
    pub body: Payload<models::EvaluationAsyncAggregationQuery>,
}

/// Delete an analytics evaluation aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/evaluations/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "quality"],
    scopes = ["analytics"],
    any_permission = ["analytics:evaluationAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsEvaluationsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics evaluation aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/evaluations/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "quality"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:evaluationAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsEvaluationsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics evaluation aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/evaluations/aggregates/jobs/{jobId}/results",
    output = models::EvaluationAsyncAggregateQueryResponse,
    areas = ["analytics", "quality"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:evaluationAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::EvaluationAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsEvaluationsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics evaluation aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/evaluations/aggregates/query",
    output = models::EvaluationAggregateQueryResponse,
    areas = ["analytics", "quality"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:evaluationAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsEvaluationsAggregatesQuery {
    #[body]
    pub body: Payload<models::EvaluationAggregationQuery>,
}
