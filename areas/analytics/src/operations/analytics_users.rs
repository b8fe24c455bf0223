// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query analytics user activity.
#[operation(
    method = POST,
    path = "/api/v2/analytics/users/activity/query",
    output = models::UserActivityResponse,
    areas = ["analytics", "users"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userObservation:view"],
    paging(
        item = models::UserActivityData,
        items = "results",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsUsersActivityQuery {
    #[body]
    pub body: Payload<models::UserActivityQuery>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Start an analytics user aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/users/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "users"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::UserAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/users/aggregates/jobs/{id}",
        results = "/api/v2/analytics/users/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsUsersAggregatesJobs {
    #[body]
    pub body: Payload<models::UserAsyncAggregationQuery>,
}

/// Delete an analytics user aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/users/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "users"],
    scopes = ["analytics"],
    any_permission = ["analytics:userAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsUsersAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics user aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/users/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "users"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsUsersAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics user aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/users/aggregates/jobs/{jobId}/results",
    output = models::UserAsyncAggregateQueryResponse,
    areas = ["analytics", "users"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::UserAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsUsersAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics user aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/users/aggregates/query",
    output = models::UserAggregateQueryResponse,
    areas = ["analytics", "users"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsUsersAggregatesQuery {
    #[body]
    pub body: Payload<models::UserAggregationQuery>,
}

/// Start an analytics user details job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/users/details/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "users"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userDetail:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::AnalyticsUserDetail,
        poll = "/api/v2/analytics/users/details/jobs/{id}",
        results = "/api/v2/analytics/users/details/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsUsersDetailsJobs {
    #[body]
    pub body: Payload<models::AsyncUserDetailsQuery>,
}

/// Get analytics user details job availability.
#[operation(
    method = GET,
    path = "/api/v2/analytics/users/details/jobs/availability",
    output = models::DataAvailabilityResponse,
    areas = ["analytics", "users"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userDetail:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsUsersDetailsJobsAvailability {}

/// Delete an analytics user details job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/users/details/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "users"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userDetail:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsUsersDetailsJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics user details job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/users/details/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "users"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userDetail:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsUsersDetailsJob {
    #[path]
    pub job_id: String,
}

/// List an analytics user details job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/users/details/jobs/{jobId}/results",
    output = models::AnalyticsUserDetailsAsyncQueryResponse,
    areas = ["analytics", "users"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userDetail:view"],
    paging(
        cursors = ["cursor"],
        item = models::AnalyticsUserDetail,
        items = "userDetails",
        param = "cursor",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsUsersDetailsJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
    #[query]
    pub page_size: Option<i64>,
}

/// Query analytics user details.
#[operation(
    method = POST,
    path = "/api/v2/analytics/users/details/query",
    output = models::AnalyticsUserDetailsQueryResponse,
    areas = ["analytics", "users"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userDetail:view"],
    paging(
        item = models::AnalyticsUserDetail,
        items = "userDetails",
        param = "body.paging.pageNumber",
        size = "body.paging.pageSize",
        style = number,
        total = "totalHits"
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsUsersDetailsQuery {
    #[body]
    pub body: Payload<models::UserDetailsQuery>,
}

/// Query analytics user observations.
#[operation(
    method = POST,
    path = "/api/v2/analytics/users/observations/query",
    output = models::UserObservationQueryResponse,
    areas = ["analytics", "users"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:userObservation:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsUsersObservationsQuery {
    #[body]
    pub body: Payload<models::UserObservationQuery>,
}
