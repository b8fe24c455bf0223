// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edges.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges",
    output = models::EdgeEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::Edge,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdges {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(name = "site.id", aliases = ["siteId"])]
    pub site_id: Option<String>,
    #[query(name = "edgeGroup.id", aliases = ["edgeGroupId"])]
    pub edge_group_id: Option<String>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query]
    pub managed: Option<bool>,
    #[query(default = true)]
    pub show_cloud_media: Option<bool>,
}

/// Create a telephony provider edge.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges",
    output = models::Edge,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdges {
    #[body]
    pub body: Payload<models::Edge>,
}

/// Delete a telephony provider edge.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/{edgeId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdge {
    #[path]
    pub edge_id: String,
}

/// Get a telephony provider edge.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}",
    output = models::Edge,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdge {
    #[path]
    pub edge_id: String,
    #[query(values = ["site"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a telephony provider edge.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/{edgeId}",
    output = models::Edge,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdge {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::Edge>,
}
