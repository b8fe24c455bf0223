// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics case management aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/casemanagement/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:caseManagementAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::CaseManagementAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/casemanagement/aggregates/jobs/{id}",
        results = "/api/v2/analytics/casemanagement/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsCasemanagementAggregatesJobs {
    #[body]
    pub body: Payload<models::CaseManagementAsyncAggregationQuery>,
}

/// Delete an analytics case management aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/casemanagement/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:caseManagementAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsCasemanagementAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics case management aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/casemanagement/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:caseManagementAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsCasemanagementAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics case management aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/casemanagement/aggregates/jobs/{jobId}/results",
    output = models::CaseManagementAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:caseManagementAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::CaseManagementAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsCasemanagementAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics case management aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/casemanagement/aggregates/query",
    output = models::CaseManagementAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:caseManagementAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsCasemanagementAggregatesQuery {
    #[body]
    pub body: Payload<models::CaseManagementAggregationQuery>,
}
