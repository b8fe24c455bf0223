// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edge DID pools.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/didpools",
    output = models::DIDPoolEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::DIDPool,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesDidpools {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "number")]
    pub sort_by: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Create a telephony provider edge DID pool.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/didpools",
    output = models::DIDPool,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesDidpools {
    #[body]
    pub body: Payload<models::DIDPool>,
}

/// List telephony provider edge DID pool DIDs.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/didpools/dids",
    output = models::DIDNumberEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::DIDNumber,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesDidpoolsDids {
    #[query(values = ["ASSIGNED_AND_UNASSIGNED", "UNASSIGNED"])]
    pub r#type: String,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub number_match: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ascending")]
    pub sort_order: Option<String>,
}

/// Delete a telephony provider edge DID pool.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/didpools/{didPoolId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesDidpool {
    #[path]
    pub did_pool_id: String,
}

/// Get a telephony provider edge DID pool.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/didpools/{didPoolId}",
    output = models::DIDPool,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesDidpool {
    #[path]
    pub did_pool_id: String,
}

/// Replace a telephony provider edge DID pool.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/didpools/{didPoolId}",
    output = models::DIDPool,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesDidpool {
    #[path]
    pub did_pool_id: String,
    #[body]
    pub body: Payload<models::DIDPool>,
}
