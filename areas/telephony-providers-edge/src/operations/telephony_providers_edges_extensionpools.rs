// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edge extension pools.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/extensionpools",
    output = models::ExtensionPoolEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:extensionPool:view"],
    paging(
        item = models::ExtensionPool,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesExtensionpools {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub number: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Create a telephony provider edge extension pool.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/extensionpools",
    output = models::ExtensionPool,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    all_permissions = ["telephony:extensionPool:add"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesExtensionpools {
    #[body]
    pub body: Payload<models::ExtensionPool>,
}

/// List telephony provider edge extension pool division views.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/extensionpools/divisionviews",
    output = models::ExtensionPoolDivisionViewEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:extensionPool:search"],
    paging(
        item = models::ExtensionPoolDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesExtensionpoolsDivisionviews {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Delete a telephony provider edge extension pool.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/extensionpools/{extensionPoolId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    all_permissions = ["telephony:extensionPool:delete"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesExtensionpool {
    #[path]
    pub extension_pool_id: String,
}

/// Get a telephony provider edge extension pool.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/extensionpools/{extensionPoolId}",
    output = models::ExtensionPool,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:extensionPool:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesExtensionpool {
    #[path]
    pub extension_pool_id: String,
}

/// Replace a telephony provider edge extension pool.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/extensionpools/{extensionPoolId}",
    output = models::ExtensionPool,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    all_permissions = ["telephony:extensionPool:edit"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesExtensionpool {
    #[path]
    pub extension_pool_id: String,
    #[body]
    pub body: Payload<models::ExtensionPool>,
}
