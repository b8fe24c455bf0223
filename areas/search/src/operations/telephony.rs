// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search telephony provider edge sites.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/search",
    output = models::SitesSearchResponse,
    areas = ["search", "telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all", "telephony:sites:view"],
    paging(
        item = models::Site,
        items = "results",
        next_uri = "nextPage",
        page_count = "pageCount",
        param = "q64",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSitesSearch {
    #[query]
    pub q64: String,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Search telephony provider edge sites.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/sites/search",
    output = models::SitesSearchResponse,
    areas = ["search", "telephony-providers-edge"],
    effect = read,
    resend_safe = true,
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all", "telephony:sites:view"],
    paging(
        item = models::Site,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesSitesSearch {
    #[body]
    pub body: Payload<models::SiteSearchRequest>,
}
