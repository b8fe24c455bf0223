// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics knowledge aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/knowledge/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:knowledgeAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::KnowledgeAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/knowledge/aggregates/jobs/{id}",
        results = "/api/v2/analytics/knowledge/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsKnowledgeAggregatesJobs {
    #[body]
    pub body: Payload<models::KnowledgeAsyncAggregationQuery>,
}

/// Delete an analytics knowledge aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/knowledge/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:knowledgeAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsKnowledgeAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics knowledge aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/knowledge/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:knowledgeAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsKnowledgeAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics knowledge aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/knowledge/aggregates/jobs/{jobId}/results",
    output = models::KnowledgeAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:knowledgeAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::KnowledgeAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsKnowledgeAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics knowledge aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/knowledge/aggregates/query",
    output = models::KnowledgeAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:knowledgeAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsKnowledgeAggregatesQuery {
    #[body]
    pub body: Payload<models::KnowledgeAggregationQuery>,
}
