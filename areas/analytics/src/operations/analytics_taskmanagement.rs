// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics task management aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/taskmanagement/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:taskManagementAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::TaskManagementAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/taskmanagement/aggregates/jobs/{id}",
        results = "/api/v2/analytics/taskmanagement/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsTaskmanagementAggregatesJobs {
    #[body]
    pub body: Payload<models::TaskManagementAsyncAggregationQuery>,
}

/// Delete an analytics task management aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/taskmanagement/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:taskManagementAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsTaskmanagementAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics task management aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/taskmanagement/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:taskManagementAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsTaskmanagementAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics task management aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/taskmanagement/aggregates/jobs/{jobId}/results",
    output = models::TaskManagementAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:taskManagementAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::TaskManagementAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsTaskmanagementAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics task management aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/taskmanagement/aggregates/query",
    output = models::TaskManagementAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:taskManagementAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsTaskmanagementAggregatesQuery {
    #[body]
    pub body: Payload<models::TaskManagementAggregationQuery>,
}

/// Query analytics task management metrics.
#[operation(
    method = POST,
    path = "/api/v2/analytics/taskmanagement/metrics/query",
    output = models::TaskManagementObservationQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:taskManagementObservation:view"],
    paging(
        cursors = ["cursors.after"],
        item = models::TaskManagementObservationResult,
        items = "results",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsTaskmanagementMetricsQuery {
    #[body]
    pub body: Payload<models::TaskManagementObservationQuery>,
    #[query]
    pub after: Option<String>,
    #[query(minimum = 1, maximum = 200)]
    pub page_size: Option<i64>,
}
