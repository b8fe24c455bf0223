// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List telephony provider edge sites.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites",
    output = models::SiteEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    paging(
        item = models::Site,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSites {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query(name = "location.id", aliases = ["locationId"])]
    pub location_id: Option<String>,
    #[query]
    pub managed: Option<bool>,
    #[query(values = ["edges", "location", "primarySites", "secondarySites"])]
    pub expand: Option<Vec<String>>,
}

/// Create a telephony provider edge site.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/sites",
    output = models::Site,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesSites {
    #[body]
    pub body: Payload<models::Site>,
}

/// Delete a telephony provider edge site.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesSite {
    #[path]
    pub site_id: String,
}

/// Get a telephony provider edge site.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}",
    output = models::Site,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all", "telephony:sites:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSite {
    #[path]
    pub site_id: String,
}

/// Replace a telephony provider edge site.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}",
    output = models::Site,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesSite {
    #[path]
    pub site_id: String,
    #[body]
    pub body: Payload<models::Site>,
}

/// List a telephony provider edge site's number plans.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/numberplans",
    output = Vec<models::NumberPlan>,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSiteNumberplans {
    #[path]
    pub site_id: String,
}

/// Replace a telephony provider edge site's number plans.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/numberplans",
    output = Vec<models::NumberPlan>,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesSiteNumberplans {
    #[path]
    pub site_id: String,
    #[body]
    pub body: Payload<Vec<models::NumberPlan>>,
}

/// List a telephony provider edge site's number plan classifications.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/numberplans/classifications",
    output = Vec<String>,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSiteNumberplansClassifications {
    #[path]
    pub site_id: String,
    #[query]
    pub classification: Option<String>,
}

/// Get a telephony provider edge site's number plan.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/numberplans/{numberPlanId}",
    output = models::NumberPlan,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSiteNumberplan {
    #[path]
    pub site_id: String,
    #[path]
    pub number_plan_id: String,
}

/// List a telephony provider edge site's outbound routes.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/outboundroutes",
    output = models::OutboundRouteBaseEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::OutboundRouteBase,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSiteOutboundroutes {
    #[path]
    pub site_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(name = "externalTrunkBases.ids", aliases = ["externalTrunkBasesIds"])]
    pub external_trunk_bases_ids: Option<String>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
}

/// Add to a telephony provider edge site's outbound routes.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/outboundroutes",
    output = models::OutboundRouteBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesSiteOutboundroutes {
    #[path]
    pub site_id: String,
    #[body]
    pub body: Payload<models::OutboundRouteBase>,
}

/// Delete a telephony provider edge site's outbound route.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/outboundroutes/{outboundRouteId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesSiteOutboundroute {
    #[path]
    pub site_id: String,
    #[path]
    pub outbound_route_id: String,
}

/// Get a telephony provider edge site's outbound route.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/outboundroutes/{outboundRouteId}",
    output = models::OutboundRouteBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSiteOutboundroute {
    #[path]
    pub site_id: String,
    #[path]
    pub outbound_route_id: String,
}

/// Replace a telephony provider edge site's outbound route.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/outboundroutes/{outboundRouteId}",
    output = models::OutboundRouteBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesSiteOutboundroute {
    #[path]
    pub site_id: String,
    #[path]
    pub outbound_route_id: String,
    #[body]
    pub body: Payload<models::OutboundRouteBase>,
}

/// Rebalance a telephony provider edge site.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/rebalance",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesSiteRebalance {
    #[path]
    pub site_id: String,
}

/// Get a telephony provider edge site's site connections.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/siteconnections",
    output = models::SiteConnections,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all", "telephony:sites:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesSiteSiteconnections {
    #[path]
    pub site_id: String,
}

/// Update a telephony provider edge site's site connections.
#[operation(
    method = PATCH,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/siteconnections",
    output = models::SiteConnections,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PatchTelephonyProvidersEdgesSiteSiteconnections {
    #[path]
    pub site_id: String,
    #[body]
    pub body: Payload<models::DisableSiteConnectionsRequest>,
}

/// Replace a telephony provider edge site's site connections.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/sites/{siteId}/siteconnections",
    output = models::SiteConnections,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesSiteSiteconnections {
    #[path]
    pub site_id: String,
    #[body]
    pub body: Payload<models::SiteConnections>,
}
