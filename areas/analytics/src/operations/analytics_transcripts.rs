// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics transcript aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/transcripts/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:speechAndTextAnalyticsAggregates:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::TranscriptAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/transcripts/aggregates/jobs/{id}",
        results = "/api/v2/analytics/transcripts/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsTranscriptsAggregatesJobs {
    #[body]
    pub body: Payload<models::TranscriptAsyncAggregationQuery>,
}

/// Delete an analytics transcript aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/transcripts/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:speechAndTextAnalyticsAggregates:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsTranscriptsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics transcript aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/transcripts/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:speechAndTextAnalyticsAggregates:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsTranscriptsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics transcript aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/transcripts/aggregates/jobs/{jobId}/results",
    output = models::TranscriptAsyncAggregateQueryResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:speechAndTextAnalyticsAggregates:view"],
    paging(
        cursors = ["cursor"],
        item = models::TranscriptAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsTranscriptsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics transcript aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/transcripts/aggregates/query",
    output = models::TranscriptAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:speechAndTextAnalyticsAggregates:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsTranscriptsAggregatesQuery {
    #[body]
    pub body: Payload<models::TranscriptAggregationQuery>,
}
