// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound contact list filters.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlistfilters",
    output = models::ContactListFilterEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactListFilter:view"],
    paging(
        item = models::ContactListFilter,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundContactlistfilters {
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
    #[query]
    pub contact_list_id: Option<String>,
}

/// Create an outbound contact list filter.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlistfilters",
    output = models::ContactListFilter,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListFilter:add"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlistfilters {
    #[body]
    pub body: Payload<models::ContactListFilter>,
}

/// Retrieve outbound contact list filters in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlistfilters/bulk/retrieve",
    output = models::ContactListFilterEntityListing,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactListFilter:view"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlistfiltersBulkRetrieve {
    #[body]
    pub body: Payload<models::ContactListFilterBulkRetrieveBody>,
}

/// Submit outbound contact list filter preview.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlistfilters/preview",
    output = models::FilterPreviewResponse,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contact:view"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlistfiltersPreview {
    #[body]
    pub body: Payload<models::ContactListFilter>,
}

/// Delete an outbound contact list filter.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/contactlistfilters/{contactListFilterId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListFilter:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundContactlistfilter {
    #[path]
    pub contact_list_filter_id: String,
}

/// Get an outbound contact list filter.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlistfilters/{contactListFilterId}",
    output = models::ContactListFilter,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactListFilter:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlistfilter {
    #[path]
    pub contact_list_filter_id: String,
}

/// Replace an outbound contact list filter.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/contactlistfilters/{contactListFilterId}",
    output = models::ContactListFilter,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListFilter:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundContactlistfilter {
    #[path]
    pub contact_list_filter_id: String,
    #[body]
    pub body: Payload<models::ContactListFilter>,
}
