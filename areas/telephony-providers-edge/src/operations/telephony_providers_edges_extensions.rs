// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List telephony provider edge extensions.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/extensions",
    output = models::ExtensionEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:extensionPool:view"],
    paging(
        item = models::Extension,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesExtensions {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "number")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query]
    pub number: Option<String>,
}

/// Get a telephony provider edge extension.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/extensions/{extensionId}",
    output = models::Extension,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:extensionPool:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesExtension {
    #[path]
    pub extension_id: String,
}

/// Replace a telephony provider edge extension.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/extensions/{extensionId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesExtension {
    #[path]
    pub extension_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
