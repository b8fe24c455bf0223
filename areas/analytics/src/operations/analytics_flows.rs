// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query analytics flow activity.
#[operation(
    method = POST,
    path = "/api/v2/analytics/flows/activity/query",
    output = models::FlowActivityResponse,
    areas = ["analytics", "flows"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowObservation:view"],
    paging(
        item = models::FlowActivityData,
        items = "results",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsFlowsActivityQuery {
    #[body]
    pub body: Payload<models::FlowActivityQuery>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Start an analytics flow aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/flows/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "flows"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::FlowAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/flows/aggregates/jobs/{id}",
        results = "/api/v2/analytics/flows/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsFlowsAggregatesJobs {
    #[body]
    pub body: Payload<models::FlowAsyncAggregationQuery>,
}

/// Delete an analytics flow aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/flows/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "flows"],
    scopes = ["analytics"],
    any_permission = ["analytics:flowAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsFlowsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics flow aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/flows/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "flows"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsFlowsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics flow aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/flows/aggregates/jobs/{jobId}/results",
    output = models::FlowAsyncAggregateQueryResponse,
    areas = ["analytics", "flows"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::FlowAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsFlowsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics flow aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/flows/aggregates/query",
    output = models::FlowAggregateQueryResponse,
    areas = ["analytics", "flows"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsFlowsAggregatesQuery {
    #[body]
    pub body: Payload<models::FlowAggregationQuery>,
}

/// Query analytics flow observations.
#[operation(
    method = POST,
    path = "/api/v2/analytics/flows/observations/query",
    output = models::FlowObservationQueryResponse,
    areas = ["analytics", "flows"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:flowObservation:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsFlowsObservationsQuery {
    #[body]
    pub body: Payload<models::FlowObservationQuery>,
}
