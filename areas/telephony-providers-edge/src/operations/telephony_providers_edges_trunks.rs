// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List telephony provider edge trunks.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunks",
    output = models::TrunkEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::Trunk,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunks {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query(name = "edge.id", aliases = ["edgeId"])]
    pub edge_id: Option<String>,
    #[query(name = "trunkBase.id", aliases = ["trunkBaseId"])]
    pub trunk_base_id: Option<String>,
    #[query(values = ["EXTERNAL", "PHONE", "EDGE"])]
    pub trunk_type: Option<String>,
}

/// List telephony provider edge trunk metrics.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunks/metrics",
    output = Vec<models::TrunkMetrics>,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunksMetrics {
    #[query]
    pub trunk_ids: String,
}

/// Search telephony provider edge trunks.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/trunks/search",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesTrunksSearch {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a telephony provider edge trunk.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunks/{trunkId}",
    output = models::Trunk,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunk {
    #[path]
    pub trunk_id: String,
}

/// Get a telephony provider edge trunk's metrics.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunks/{trunkId}/metrics",
    output = models::TrunkMetrics,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunkMetrics {
    #[path]
    pub trunk_id: String,
}

/// List a telephony provider edge's trunks.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/trunks",
    output = models::TrunkEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::Trunk,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeTrunks {
    #[path]
    pub edge_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query(name = "trunkBase.id", aliases = ["trunkBaseId"])]
    pub trunk_base_id: Option<String>,
    #[query(values = ["EXTERNAL", "PHONE", "EDGE"])]
    pub trunk_type: Option<String>,
}
