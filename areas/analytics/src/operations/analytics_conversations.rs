// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Query analytics conversation activity.
#[operation(
    method = POST,
    path = "/api/v2/analytics/conversations/activity/query",
    output = models::ConversationActivityResponse,
    areas = ["analytics", "conversations"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:queueObservation:view"],
    paging(
        item = models::ConversationActivityData,
        items = "results",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsConversationsActivityQuery {
    #[body]
    pub body: Payload<models::ConversationActivityQuery>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Start an analytics conversation aggregate job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/conversations/aggregates/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "conversations"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationAggregate:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::ConversationAggregateDataContainer,
        items = "results",
        poll = "/api/v2/analytics/conversations/aggregates/jobs/{id}",
        results = "/api/v2/analytics/conversations/aggregates/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsConversationsAggregatesJobs {
    #[body]
    pub body: Payload<models::ConversationAsyncAggregationQuery>,
}

/// Delete an analytics conversation aggregate job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/conversations/aggregates/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "conversations"],
    scopes = ["analytics"],
    any_permission = ["analytics:conversationAggregate:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsConversationsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics conversation aggregate job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/conversations/aggregates/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationAggregate:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsConversationsAggregatesJob {
    #[path]
    pub job_id: String,
}

/// List an analytics conversation aggregate job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/conversations/aggregates/jobs/{jobId}/results",
    output = models::ConversationAsyncAggregateQueryResponse,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationAggregate:view"],
    paging(
        cursors = ["cursor"],
        item = models::ConversationAggregateDataContainer,
        items = "results",
        param = "cursor",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsConversationsAggregatesJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
}

/// Query analytics conversation aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/conversations/aggregates/query",
    output = models::ConversationAggregateQueryResponse,
    areas = ["analytics", "conversations"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsConversationsAggregatesQuery {
    #[body]
    pub body: Payload<models::ConversationAggregationQuery>,
}

/// Get analytics conversation details.
#[operation(
    method = GET,
    path = "/api/v2/analytics/conversations/details",
    output = models::AnalyticsConversationWithoutAttributesMultiGetResponse,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "analytics:agentConversationDetail:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsConversationsDetails {
    #[query]
    pub id: Option<Vec<String>>,
}

/// Start an analytics conversation details job.
#[operation(
    method = POST,
    path = "/api/v2/analytics/conversations/details/jobs",
    output = models::AsyncQueryResponse,
    status = 202,
    areas = ["analytics", "conversations"],
    effect = read,
    resend_safe = false,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "analytics:agentConversationDetail:view"],
    job(
        failure = ["FAILED", "CANCELLED", "EXPIRED"],
        id = ["jobId"],
        item = models::AnalyticsConversation,
        poll = "/api/v2/analytics/conversations/details/jobs/{id}",
        results = "/api/v2/analytics/conversations/details/jobs/{id}/results",
        state = ["state"],
        success = ["FULFILLED"]
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsConversationsDetailsJobs {
    #[body]
    pub body: Payload<models::AsyncConversationQuery>,
}

/// Get analytics conversation details job availability.
#[operation(
    method = GET,
    path = "/api/v2/analytics/conversations/details/jobs/availability",
    output = models::DataAvailabilityResponse,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsConversationsDetailsJobsAvailability {}

/// Delete an analytics conversation details job.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/conversations/details/jobs/{jobId}",
    status = 204,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "analytics:agentConversationDetail:view"]
)]
#[derive(Clone)]
pub struct DeleteAnalyticsConversationsDetailsJob {
    #[path]
    pub job_id: String,
}

/// Get an analytics conversation details job.
#[operation(
    method = GET,
    path = "/api/v2/analytics/conversations/details/jobs/{jobId}",
    output = models::AsyncQueryStatus,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "analytics:agentConversationDetail:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsConversationsDetailsJob {
    #[path]
    pub job_id: String,
}

/// List an analytics conversation details job's results.
#[operation(
    method = GET,
    path = "/api/v2/analytics/conversations/details/jobs/{jobId}/results",
    output = models::AnalyticsConversationAsyncQueryResponse,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "analytics:agentConversationDetail:view"],
    paging(
        cursors = ["cursor"],
        item = models::AnalyticsConversation,
        items = "conversations",
        param = "cursor",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsConversationsDetailsJobResults {
    #[path]
    pub job_id: String,
    #[query]
    pub cursor: Option<String>,
    #[query]
    pub page_size: Option<i64>,
}

/// Query analytics conversation details.
#[operation(
    method = POST,
    path = "/api/v2/analytics/conversations/details/query",
    output = models::AnalyticsConversationQueryResponse,
    areas = ["analytics", "conversations"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "analytics:agentConversationDetail:view"],
    paging(
        item = models::AnalyticsConversationWithoutAttributes,
        items = "conversations",
        param = "body.paging.pageNumber",
        size = "body.paging.pageSize",
        style = number,
        total = "totalHits"
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsConversationsDetailsQuery {
    #[body]
    pub body: Payload<models::ConversationQuery>,
}

/// Query analytics conversation transcripts.
#[operation(
    method = POST,
    path = "/api/v2/analytics/conversations/transcripts/query",
    output = Json,
    areas = ["analytics", "search"],
    lifecycle = retired,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostAnalyticsConversationsTranscriptsQuery {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get an analytics conversation's details.
#[operation(
    method = GET,
    path = "/api/v2/analytics/conversations/{conversationId}/details",
    output = models::AnalyticsConversationWithoutAttributes,
    areas = ["analytics", "conversations"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "analytics:agentConversationDetail:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsConversationDetails {
    #[path]
    pub conversation_id: String,
}

/// Add to an analytics conversation's details properties.
#[operation(
    method = POST,
    path = "/api/v2/analytics/conversations/{conversationId}/details/properties",
    output = models::PropertyIndexRequest,
    status = 202,
    areas = ["analytics", "conversations"],
    scopes = ["analytics"],
    any_permission = ["analytics:conversationProperties:index"]
)]
#[derive(Clone)]
pub struct PostAnalyticsConversationDetailsProperties {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::PropertyIndexRequest>,
}
