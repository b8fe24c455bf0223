// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics bot aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/bots/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:botAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::BotAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/bots/aggregates/jobs/{id}",
        results = "/api/v2/analytics/bots/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsBotsAggregatesJobs {
    #[body]
    pub body: Payload<models::BotAsyncAggregationQuery>,
}

/// Delete an analytics bot aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/bots/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:botAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsBotsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics bot aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/bots/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:botAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsBotsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics bot aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/bots/aggregates/jobs/{jobId}/results",
    output = models::BotAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:botAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::BotAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsBotsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics bot aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/bots/aggregates/query",
    output = models::BotAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:botAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsBotsAggregatesQuery {
    #[body]
    pub body: Payload<models::BotAggregationQuery>,
}
