// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List telephony provider edge line base settings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/linebasesettings",
    output = models::LineBaseEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::LineBase,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesLinebasesettings {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query(values = ["properties"])]
    pub expand: Option<Vec<String>>,
}

/// Get telephony provider edge line base settings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/linebasesettings/{lineBaseId}",
    output = models::LineBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesLinebasesetting {
    #[path]
    pub line_base_id: String,
}
