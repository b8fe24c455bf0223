// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edge phone base settings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/phonebasesettings",
    output = models::PhoneBaseEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::PhoneBase,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesPhonebasesettings {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query(values = ["properties", "lines"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
}

/// Submit telephony provider edge phone base settings.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/phonebasesettings",
    output = models::PhoneBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesPhonebasesettings {
    #[body]
    pub body: Payload<models::PhoneBase>,
}

/// List telephony provider edge phone base settings available metabases.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/phonebasesettings/availablemetabases",
    output = models::PhoneMetaBaseEntityListing,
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
pub struct GetTelephonyProvidersEdgesPhonebasesettingsAvailablemetabases {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Get telephony provider edge phone base settings template.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/phonebasesettings/template",
    output = models::PhoneBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesPhonebasesettingsTemplate {
    #[query]
    pub phone_metabase_id: String,
}

/// Delete telephony provider edge phone base settings.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/phonebasesettings/{phoneBaseId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesPhonebasesetting {
    #[path]
    pub phone_base_id: String,
}

/// Get telephony provider edge phone base settings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/phonebasesettings/{phoneBaseId}",
    output = models::PhoneBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesPhonebasesetting {
    #[path]
    pub phone_base_id: String,
}

/// Replace telephony provider edge phone base settings.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/phonebasesettings/{phoneBaseId}",
    output = models::PhoneBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesPhonebasesetting {
    #[path]
    pub phone_base_id: String,
    #[body]
    pub body: Payload<models::PhoneBase>,
}
