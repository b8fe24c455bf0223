// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an analytics survey aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/surveys/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "quality"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:surveyAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::SurveyAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/surveys/aggregates/jobs/{id}",
        results = "/api/v2/analytics/surveys/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsSurveysAggregatesJobs {
    #[body]
    pub body: Payload<models::SurveyAsyncAggregationQuery>,
}

/// Delete an analytics survey aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/surveys/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "quality"],
    scopes = ["analytics"],
    any_permission = ["analytics:surveyAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsSurveysAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics survey aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/surveys/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "quality"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:surveyAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsSurveysAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics survey aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/surveys/aggregates/jobs/{jobId}/results",
    output = models::SurveyAsyncAggregateQueryResponse,
    areas = ["analytics", "quality"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:surveyAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::SurveyAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsSurveysAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics survey aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/surveys/aggregates/query",
    output = models::SurveyAggregateQueryResponse,
    areas = ["analytics", "quality"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:surveyAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsSurveysAggregatesQuery {
    #[body]
    pub body: Payload<models::SurveyAggregationQuery>,
}
