// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics resolution aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/resolutions/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:resolutionAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::ResolutionAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/resolutions/aggregates/jobs/{id}",
        results = "/api/v2/analytics/resolutions/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsResolutionsAggregatesJobs {
    #[body]
    pub body: Payload<models::ResolutionAsyncAggregationQuery>,
}

/// Delete an analytics resolution aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/resolutions/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:resolutionAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsResolutionsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics resolution aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/resolutions/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:resolutionAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsResolutionsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics resolution aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/resolutions/aggregates/jobs/{jobId}/results",
    output = models::ResolutionAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:resolutionAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::ResolutionAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsResolutionsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics resolution aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/resolutions/aggregates/query",
    output = models::ResolutionAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:resolutionAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsResolutionsAggregatesQuery {
    #[body]
    pub body: Payload<models::ResolutionAggregationQuery>,
}
