// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing email setting.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/setting",
    output = models::EmailSettingEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["email:settings:view"],
    paging(
        item = models::EmailSetting,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingEmailSetting {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Submit routing email setting.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/setting",
    output = models::EmailSetting,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["email:settings:add"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailSetting {
    #[body]
    pub body: Payload<models::EmailSetting>,
}

/// Delete a routing email setting.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/email/setting/{emailSettingId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["email:settings:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingEmailSettingEmailSettingId {
    #[path]
    pub email_setting_id: String,
}

/// Get a routing email setting.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/setting/{emailSettingId}",
    output = models::EmailSetting,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["email:settings:view"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailSettingEmailSettingId {
    #[path]
    pub email_setting_id: String,
}

/// Update a routing email setting.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/email/setting/{emailSettingId}",
    output = models::EmailSetting,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["email:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchRoutingEmailSettingEmailSettingId {
    #[path]
    pub email_setting_id: String,
    #[body]
    pub body: Payload<models::EmailSetting>,
}
