// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edge phones.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/phones",
    output = models::PhoneEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::Phone,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesPhones {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(
        default = "name",
        values = ["id", "name", "status.operationalStatus", "secondaryStatus.operationalStatus"]
    )]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query(name = "site.id", aliases = ["siteId"])]
    pub site_id: Option<String>,
    #[query(name = "webRtcUser.id", aliases = ["webRtcUserId"])]
    pub web_rtc_user_id: Option<String>,
    #[query(name = "phoneBaseSettings.id", aliases = ["phoneBaseSettingsId"])]
    pub phone_base_settings_id: Option<String>,
    #[query(name = "lines.loggedInUser.id", aliases = ["linesLoggedInUserId"])]
    pub lines_logged_in_user_id: Option<String>,
    #[query(name = "lines.defaultForUser.id", aliases = ["linesDefaultForUserId"])]
    pub lines_default_for_user_id: Option<String>,
    #[query(name = "phone_hardwareId", aliases = ["phoneHardwareId"])]
    pub phone_hardware_id: Option<String>,
    #[query(name = "lines.id", aliases = ["linesId"])]
    pub lines_id: Option<String>,
    #[query(name = "lines.name", aliases = ["linesName"])]
    pub lines_name: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query(name = "status.operationalStatus", aliases = ["statusOperationalStatus"])]
    pub status_operational_status: Option<String>,
    #[query(name = "secondaryStatus.operationalStatus", aliases = ["secondaryStatusOperationalStatus"])]
    pub secondary_status_operational_status: Option<String>,
    #[query(
        values = ["properties", "site", "status", "status.primaryEdgesStatus", "status.secondaryEdgesStatus",
            "phoneBaseSettings", "lines"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(values = ["webRtcUser", "properties.*", "lines.loggedInUser", "lines.defaultForUser"])]
    pub fields: Option<Vec<String>>,
}

/// Create a telephony provider edge phone.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/phones",
    output = models::Phone,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesPhones {
    #[body]
    pub body: Payload<models::Phone>,
}

/// Reboot telephony provider edge phones.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/phones/reboot",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesPhonesReboot {
    #[body]
    pub body: Payload<models::PhonesReboot>,
}

/// Get telephony provider edge phone template.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/phones/template",
    output = models::Phone,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesPhonesTemplate {
    #[query]
    pub phone_base_settings_id: String,
}

/// Delete a telephony provider edge phone.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/phones/{phoneId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesPhone {
    #[path]
    pub phone_id: String,
}

/// Get a telephony provider edge phone.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/phones/{phoneId}",
    output = models::Phone,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesPhone {
    #[path]
    pub phone_id: String,
}

/// Replace a telephony provider edge phone.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/phones/{phoneId}",
    output = models::Phone,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesPhone {
    #[path]
    pub phone_id: String,
    #[body]
    pub body: Payload<models::Phone>,
}

/// Reboot a telephony provider edge phone.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/phones/{phoneId}/reboot",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesPhoneReboot {
    #[path]
    pub phone_id: String,
}
