// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a usage aggregate query job.
#[operation(
    method = POST,
    path = "/api/v2/usage/aggregates/query/jobs",
    output = models::OrganizationUsageQueryResponse,
    areas = ["usage"],
    effect = read,
    resend_safe = false,
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["usage:organization:view"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::OrganizationPublicApiUsage,
        items = "entities",
        poll = "/api/v2/usage/aggregates/query/jobs/{id}",
        state = ["queryStatus"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostUsageAggregatesQueryJobs {
    #[body]
    pub body: Payload<models::OrganizationPublicApiUsageQueryRequest>,
}

/// Get a usage aggregate query job.
#[operation(
    method = GET,
    path = "/api/v2/usage/aggregates/query/jobs/{jobId}",
    output = models::OrganizationPublicApiUsageResultsResponse,
    areas = ["usage"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["usage:organization:view"],
    paging(
        item = models::OrganizationPublicApiUsage,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetUsageAggregatesQueryJob {
    #[path]
    pub job_id: String,
    #[query(default = 100)]
    pub page_size: Option<i64>,
    #[query]
    pub after: Option<String>,
}

/// Start an aggregate query job for a usage client.
#[operation(
    method = POST,
    path = "/api/v2/usage/client/{clientId}/aggregates/query/jobs",
    output = models::ClientUsageQueryResponse,
    areas = ["usage"],
    effect = read,
    resend_safe = false,
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["usage:client:view"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::ClientPublicApiUsage,
        items = "entities",
        poll = "/api/v2/usage/client/{clientId}/aggregates/query/jobs/{id}",
        state = ["queryStatus"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostUsageClientClientIdAggregatesQueryJobs {
    #[path]
    pub client_id: String,
    #[body]
    pub body: Payload<models::ClientPublicApiUsageQueryRequest>,
}

/// Get a usage client's aggregate query job.
#[operation(
    method = GET,
    path = "/api/v2/usage/client/{clientId}/aggregates/query/jobs/{jobId}",
    output = models::ClientPublicApiUsageResultsResponse,
    areas = ["usage"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["usage:client:view"],
    paging(
        item = models::ClientPublicApiUsage,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetUsageClientClientIdAggregatesQueryJob {
    #[path]
    pub client_id: String,
    #[path]
    pub job_id: String,
    #[query(default = 100)]
    pub page_size: Option<i64>,
    #[query]
    pub after: Option<String>,
}

/// Query usage.
#[operation(
    method = POST,
    path = "/api/v2/usage/query",
    output = models::UsageExecutionResult,
    areas = ["usage"],
    effect = read,
    resend_safe = false,
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view", "usage:organization:view"],
    job(
        failure = ["Failed"],
        id = ["executionId"],
        item = models::ApiUsageRow,
        items = "results",
        poll = "/api/v2/usage/query/{id}/results",
        state = ["queryStatus"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostUsageQuery {
    #[body]
    pub body: Payload<models::ApiUsageOrganizationQuery>,
}

/// Get a usage query's results.
#[operation(
    method = GET,
    path = "/api/v2/usage/query/{executionId}/results",
    output = models::ApiUsageQueryResult,
    areas = ["usage"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view", "usage:organization:view"]
)]
#[derive(Clone)]
pub struct GetUsageQueryExecutionIdResults {
    #[path]
    pub execution_id: String,
}

/// Submit usage simple search.
#[operation(
    method = POST,
    path = "/api/v2/usage/simplesearch",
    output = models::UsageExecutionResult,
    areas = ["usage"],
    effect = read,
    resend_safe = false,
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view", "usage:simpleSearch:view"],
    job(
        failure = ["Failed"],
        id = ["executionId"],
        item = models::ApiUsageRow,
        items = "results",
        poll = "/api/v2/usage/simplesearch/{id}/results",
        state = ["queryStatus"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostUsageSimplesearch {
    #[body]
    pub body: Payload<models::ApiUsageSimpleSearch>,
}

/// List a usage simple search's results.
#[operation(
    method = GET,
    path = "/api/v2/usage/simplesearch/{executionId}/results",
    output = models::ApiUsageQueryResult,
    areas = ["usage"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view", "usage:simpleSearch:view"],
    paging(
        cursors = ["cursors.after"],
        item = models::ApiUsageRow,
        items = "results",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetUsageSimplesearchExecutionIdResults {
    #[path]
    pub execution_id: String,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<i64>,
}
