// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query audits.
#[operation(
    method = POST,
    path = "/api/v2/audits/query",
    output = models::AuditQueryExecutionStatusResponse,
    areas = ["audit"],
    effect = read,
    resend_safe = false,
    scopes = ["audits:readonly"],
    all_permissions = ["audits:audit:view"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::AuditLogMessage,
        items = "entities",
        poll = "/api/v2/audits/query/{id}",
        results = "/api/v2/audits/query/{id}/results",
        state = ["state"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostAuditsQuery {
    #[body]
    pub body: Payload<models::AuditQueryRequest>,
}

/// Submit audit query realtime.
#[operation(
    method = POST,
    path = "/api/v2/audits/query/realtime",
    output = models::AuditRealtimeQueryResultsResponse,
    areas = ["audit"],
    effect = read,
    resend_safe = true,
    scopes = ["audits:readonly"],
    all_permissions = ["audits:audit:view"],
    paging(
        item = models::AuditLogMessage,
        items = "entities",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAuditsQueryRealtime {
    #[body]
    pub body: Payload<models::AuditRealtimeQueryRequest>,
    #[query(values = ["user"])]
    pub expand: Option<Vec<String>>,
}

/// Submit audit query realtime related.
#[operation(
    method = POST,
    path = "/api/v2/audits/query/realtime/related",
    output = models::AuditRealtimeRelatedResultsResponse,
    areas = ["audit"],
    effect = read,
    resend_safe = true,
    scopes = ["audits:readonly"],
    all_permissions = ["audits:audit:view"]
)]
#[derive(Clone)]
pub struct PostAuditsQueryRealtimeRelated {
    #[body]
    pub body: Payload<models::AuditRealtimeRelatedRequest>,
    #[query(values = ["user"])]
    pub expand: Option<Vec<String>>,
}

/// Get audit query realtime service mapping.
#[operation(
    method = GET,
    path = "/api/v2/audits/query/realtime/servicemapping",
    output = models::AuditQueryServiceMapping,
    areas = ["audit"],
    scopes = ["audits:readonly"],
    all_permissions = ["audits:audit:view"]
)]
#[derive(Clone)]
pub struct GetAuditsQueryRealtimeServicemapping {}

/// Get audit query service mapping.
#[operation(
    method = GET,
    path = "/api/v2/audits/query/servicemapping",
    output = models::AuditQueryServiceMapping,
    areas = ["audit"],
    scopes = ["audits:readonly"],
    all_permissions = ["audits:audit:view"]
)]
#[derive(Clone)]
pub struct GetAuditsQueryServicemapping {}

/// Get an audit query.
#[operation(
    method = GET,
    path = "/api/v2/audits/query/{transactionId}",
    output = models::AuditQueryExecutionStatusResponse,
    areas = ["audit"],
    scopes = ["audits:readonly"],
    all_permissions = ["audits:audit:view"]
)]
#[derive(Clone)]
pub struct GetAuditsQueryTransactionId {
    #[path]
    pub transaction_id: String,
}

/// List an audit query's results.
#[operation(
    method = GET,
    path = "/api/v2/audits/query/{transactionId}/results",
    output = models::AuditQueryExecutionResultsResponse,
    areas = ["audit"],
    scopes = ["audits:readonly"],
    all_permissions = ["audits:audit:view"],
    paging(
        cursors = ["cursor"],
        item = models::AuditLogMessage,
        items = "entities",
        param = "cursor",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAuditsQueryTransactionIdResults {
    #[path]
    pub transaction_id: String,
    #[query]
    pub cursor: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["user"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub allow_redirect: Option<bool>,
}
