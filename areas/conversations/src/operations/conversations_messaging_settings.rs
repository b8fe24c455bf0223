// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation messaging settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/settings",
    output = models::MessagingConfigListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:setting:view"],
    paging(
        item = models::MessagingSetting,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagingSettings {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Submit conversation messaging settings.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/settings",
    output = models::MessagingSetting,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:setting:add"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagingSettings {
    #[body]
    pub body: Payload<models::MessagingSettingRequest>,
}

/// Delete conversation messaging settings default.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/settings/default",
    status = 204,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:setting:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingSettingsDefault {}

/// Get conversation messaging settings default.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/settings/default",
    output = models::MessagingSetting,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:setting:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingSettingsDefault {}

/// Replace conversation messaging settings default.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/settings/default",
    output = models::MessagingSetting,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:setting:edit"],
    read_before(fields = ["settingId=id"])
)]
#[derive(Clone)]
pub struct PutConversationsMessagingSettingsDefault {
    #[body]
    pub body: Payload<models::MessagingSettingDefaultRequest>,
}

/// Delete conversation messaging settings.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/settings/{messageSettingId}",
    status = 204,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:setting:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingSetting {
    #[path]
    pub message_setting_id: String,
}

/// Get conversation messaging settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/settings/{messageSettingId}",
    output = models::MessagingSetting,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:setting:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingSetting {
    #[path]
    pub message_setting_id: String,
}

/// Update conversation messaging settings.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/settings/{messageSettingId}",
    output = models::MessagingSetting,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:setting:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingSetting {
    #[path]
    pub message_setting_id: String,
    #[body]
    pub body: Payload<models::MessagingSettingPatchRequest>,
}
