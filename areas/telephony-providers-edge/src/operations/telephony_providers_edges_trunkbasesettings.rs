// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List telephony provider edge trunk base settings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings",
    output = models::TrunkBaseEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::TrunkBase,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunkbasesettings {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query]
    pub recording_enabled: Option<bool>,
    #[query]
    pub ignore_hidden: Option<bool>,
    #[query]
    pub managed: Option<bool>,
    #[query(values = ["properties"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
}

/// Submit telephony provider edge trunk base settings.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings",
    output = models::TrunkBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesTrunkbasesettings {
    #[body]
    pub body: Payload<models::TrunkBase>,
}

/// List telephony provider edge trunk base settings available metabases.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings/availablemetabases",
    output = models::TrunkMetabaseEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::Metabase,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunkbasesettingsAvailablemetabases {
    #[query(values = ["EXTERNAL", "PHONE", "EDGE"])]
    pub r#type: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Search telephony provider edge trunk base settings.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings/search",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesTrunkbasesettingsSearch {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a telephony provider edge trunk base settings site.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings/site/{siteId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunkbasesettingsSiteSiteId {
    #[path]
    pub site_id: String,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub sort_order: Option<String>,
}

/// Get telephony provider edge trunk base settings template.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings/template",
    output = models::TrunkBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunkbasesettingsTemplate {
    #[query]
    pub trunk_metabase_id: String,
}

/// Delete telephony provider edge trunk base settings.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings/{trunkBaseSettingsId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesTrunkbasesetting {
    #[path]
    pub trunk_base_settings_id: String,
}

/// Get telephony provider edge trunk base settings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings/{trunkBaseSettingsId}",
    output = models::TrunkBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunkbasesetting {
    #[path]
    pub trunk_base_settings_id: String,
    #[query]
    pub ignore_hidden: Option<bool>,
}

/// Replace telephony provider edge trunk base settings.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/trunkbasesettings/{trunkBaseSettingsId}",
    output = models::TrunkBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesTrunkbasesetting {
    #[path]
    pub trunk_base_settings_id: String,
    #[body]
    pub body: Payload<models::TrunkBase>,
}
