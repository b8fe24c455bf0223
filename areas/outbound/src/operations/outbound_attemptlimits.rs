// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound attempt limits.
#[operation(
    method = GET,
    path = "/api/v2/outbound/attemptlimits",
    output = models::AttemptLimitsEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:attemptLimits:view"],
    paging(
        item = models::AttemptLimits,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundAttemptlimits {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = false)]
    pub allow_empty_result: Option<bool>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create an outbound attempt limit.
#[operation(
    method = POST,
    path = "/api/v2/outbound/attemptlimits",
    output = models::AttemptLimits,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:attemptLimits:add"]
)]
#[derive(Clone)]
pub struct PostOutboundAttemptlimits {
    #[body]
    pub body: Payload<models::AttemptLimits>,
}

/// Delete an outbound attempt limit.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/attemptlimits/{attemptLimitsId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:attemptLimits:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundAttemptlimit {
    #[path]
    pub attempt_limits_id: String,
}

/// Get an outbound attempt limit.
#[operation(
    method = GET,
    path = "/api/v2/outbound/attemptlimits/{attemptLimitsId}",
    output = models::AttemptLimits,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:attemptLimits:view"]
)]
#[derive(Clone)]
pub struct GetOutboundAttemptlimit {
    #[path]
    pub attempt_limits_id: String,
}

/// Replace an outbound attempt limit.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/attemptlimits/{attemptLimitsId}",
    output = models::AttemptLimits,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:attemptLimits:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundAttemptlimit {
    #[path]
    pub attempt_limits_id: String,
    #[body]
    pub body: Payload<models::AttemptLimits>,
}
