// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a social media analytics aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/analytics/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["social-media"],
    effect = read,
    resend_safe = false,
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:postAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::SocialMediaAggregateDataContainer,
        items = "results",
        poll = "/api/v2/socialmedia/analytics/aggregates/jobs/{id}",
        results = "/api/v2/socialmedia/analytics/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostSocialmediaAnalyticsAggregatesJobs {
    #[body]
    pub body: Payload<models::SocialMediaAsyncAggregationQuery>,
}

/// Get a social media analytics aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/analytics/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:postAggregate:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaAnalyticsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List a social media analytics aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/analytics/aggregates/jobs/{jobId}/results",
    output = models::SocialMediaAsyncAggregateQueryResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:postAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::SocialMediaAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaAnalyticsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Start a social media analytics message job.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/analytics/messages/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["social-media"],
    effect = read,
    resend_safe = false,
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:postDetail:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::SocialMediaDetailDataContainer,
        items = "results",
        poll = "/api/v2/socialmedia/analytics/messages/jobs/{id}",
        results = "/api/v2/socialmedia/analytics/messages/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostSocialmediaAnalyticsMessagesJobs {
    #[body]
    pub body: Payload<models::SocialMediaAsyncDetailQuery>,
}

/// Get a social media analytics message job.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/analytics/messages/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:postDetail:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaAnalyticsMessagesJob {
    #[path]
    pub job_id: String,
}

/// List a social media analytics message job's results.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/analytics/messages/jobs/{jobId}/results",
    output = models::SocialMediaAsyncDetailQueryResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:postDetail:view"],
    paging(
        cursors = ["cursor"],
        item = models::SocialMediaDetailDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaAnalyticsMessagesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}
