// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List outbound events.
#[operation(
    method = GET,
    path = "/api/v2/outbound/events",
    output = models::DialerEventEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:eventLog:view"],
    paging(
        item = models::EventLog,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundEvents {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub category: Option<String>,
    #[query]
    pub level: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get an outbound event.
#[operation(
    method = GET,
    path = "/api/v2/outbound/events/{eventId}",
    output = models::EventLog,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:eventLog:view"]
)]
#[derive(Clone)]
pub struct GetOutboundEvent {
    #[path]
    pub event_id: String,
}
