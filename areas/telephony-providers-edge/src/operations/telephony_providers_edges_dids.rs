// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List telephony provider edge DIDs.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/dids",
    output = models::DIDEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::DID,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesDids {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "number")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query]
    pub phone_number: Option<String>,
    #[query(name = "owner.id", aliases = ["ownerId"])]
    pub owner_id: Option<String>,
    #[query(name = "didPool.id", aliases = ["didPoolId"])]
    pub did_pool_id: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Get a telephony provider edge DID.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/dids/{didId}",
    output = models::DID,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesDid {
    #[path]
    pub did_id: String,
}

/// Replace a telephony provider edge DID.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/dids/{didId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesDid {
    #[path]
    pub did_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
