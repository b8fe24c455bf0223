// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics journey aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/journeys/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "journey"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:journeyAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::JourneyAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/journeys/aggregates/jobs/{id}",
        results = "/api/v2/analytics/journeys/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsJourneysAggregatesJobs {
    #[body]
    pub body: Payload<models::JourneyAsyncAggregationQuery>,
}

/// Delete an analytics journey aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/journeys/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "journey"],
    scopes = ["analytics"],
    any_permission = ["analytics:journeyAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsJourneysAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics journey aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/journeys/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "journey"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:journeyAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsJourneysAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics journey aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/journeys/aggregates/jobs/{jobId}/results",
    output = models::JourneyAsyncAggregateQueryResponse,
    areas = ["analytics", "journey"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:journeyAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::JourneyAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsJourneysAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics journey aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/journeys/aggregates/query",
    output = models::JourneyAggregateQueryResponse,
    areas = ["analytics", "journey"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:journeyAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsJourneysAggregatesQuery {
    #[body]
    pub body: Payload<models::JourneyAggregationQuery>,
}
