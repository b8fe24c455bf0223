// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List telephony provider edge outbound routes.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/outboundroutes",
    output = models::OutboundRouteEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::OutboundRoute,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesOutboundroutes {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(name = "site.id", aliases = ["siteId"])]
    pub site_id: Option<String>,
    #[query(name = "externalTrunkBases.ids", aliases = ["externalTrunkBasesIds"])]
    pub external_trunk_bases_ids: Option<String>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
}

/// Create a telephony provider edge outbound route.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/outboundroutes",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesOutboundroutes {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a telephony provider edge outbound route.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/outboundroutes/{outboundRouteId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesOutboundroute {
    #[path]
    pub outbound_route_id: String,
}

/// Get a telephony provider edge outbound route.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/outboundroutes/{outboundRouteId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesOutboundroute {
    #[path]
    pub outbound_route_id: String,
}

/// Replace a telephony provider edge outbound route.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/outboundroutes/{outboundRouteId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesOutboundroute {
    #[path]
    pub outbound_route_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
