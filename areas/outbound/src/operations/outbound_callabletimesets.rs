// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound callable time sets.
#[operation(
    method = GET,
    path = "/api/v2/outbound/callabletimesets",
    output = models::CallableTimeSetEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:callableTimeSet:view"],
    paging(
        item = models::CallableTimeSet,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCallabletimesets {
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

/// Create an outbound callable time set.
#[operation(
    method = POST,
    path = "/api/v2/outbound/callabletimesets",
    output = models::CallableTimeSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:callableTimeSet:add"]
)]
#[derive(Clone)]
pub struct PostOutboundCallabletimesets {
    #[body]
    pub body: Payload<models::CallableTimeSet>,
}

/// Delete an outbound callable time set.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/callabletimesets/{callableTimeSetId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:callableTimeSet:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundCallabletimeset {
    #[path]
    pub callable_time_set_id: String,
}

/// Get an outbound callable time set.
#[operation(
    method = GET,
    path = "/api/v2/outbound/callabletimesets/{callableTimeSetId}",
    output = models::CallableTimeSet,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:callableTimeSet:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCallabletimeset {
    #[path]
    pub callable_time_set_id: String,
}

/// Replace an outbound callable time set.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/callabletimesets/{callableTimeSetId}",
    output = models::CallableTimeSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:callableTimeSet:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundCallabletimeset {
    #[path]
    pub callable_time_set_id: String,
    #[body]
    pub body: Payload<models::CallableTimeSet>,
}
