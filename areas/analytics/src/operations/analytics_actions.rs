// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics action aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/actions/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::ActionAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/actions/aggregates/jobs/{id}",
        results = "/api/v2/analytics/actions/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsActionsAggregatesJobs {
    #[body]
    pub body: Payload<models::ActionAsyncAggregationQuery>,
}

/// Delete an analytics action aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/actions/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsActionsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics action aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/actions/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsActionsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics action aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/actions/aggregates/jobs/{jobId}/results",
    output = models::ActionAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"],
    paging(
        cursors = ["cursor"],
        item = models::ActionAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsActionsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics action aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/actions/aggregates/query",
    output = models::ActionAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsActionsAggregatesQuery {
    #[body]
    pub body: Payload<models::ActionAggregationQuery>,
}
