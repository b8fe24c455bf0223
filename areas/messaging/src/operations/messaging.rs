// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List messaging settings.
#[operation(
    method = GET,
    path = "/api/v2/messaging/settings",
    output = models::MessagingConfigListing,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform", "messaging-platform:readonly"],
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
pub struct GetMessagingSettings {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Submit messaging settings.
#[operation(
    method = POST,
    path = "/api/v2/messaging/settings",
    output = models::MessagingSetting,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    any_permission = ["messaging:setting:add"]
)]
#[derive(Clone)]
pub struct PostMessagingSettings {
    #[body]
    pub body: Payload<models::MessagingSettingRequest>,
}

/// Delete messaging settings default.
#[operation(
    method = DELETE,
    path = "/api/v2/messaging/settings/default",
    status = 204,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    all_permissions = ["messaging:setting:delete"]
)]
#[derive(Clone)]
pub struct DeleteMessagingSettingsDefault {}

/// Get messaging settings default.
#[operation(
    method = GET,
    path = "/api/v2/messaging/settings/default",
    output = models::MessagingSetting,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform", "messaging-platform:readonly"],
    all_permissions = ["messaging:setting:view"]
)]
#[derive(Clone)]
pub struct GetMessagingSettingsDefault {}

/// Replace messaging settings default.
#[operation(
    method = PUT,
    path = "/api/v2/messaging/settings/default",
    output = models::MessagingSetting,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    all_permissions = ["messaging:setting:edit"],
    read_before(fields = ["settingId=id"])
)]
#[derive(Clone)]
pub struct PutMessagingSettingsDefault {
    #[body]
    pub body: Payload<models::MessagingSettingDefaultRequest>,
}

/// Delete messaging settings.
#[operation(
    method = DELETE,
    path = "/api/v2/messaging/settings/{messageSettingId}",
    status = 204,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    all_permissions = ["messaging:setting:delete"]
)]
#[derive(Clone)]
pub struct DeleteMessagingSetting {
    #[path]
    pub message_setting_id: String,
}

/// Get messaging settings.
#[operation(
    method = GET,
    path = "/api/v2/messaging/settings/{messageSettingId}",
    output = models::MessagingSetting,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform", "messaging-platform:readonly"],
    all_permissions = ["messaging:setting:view"]
)]
#[derive(Clone)]
pub struct GetMessagingSetting {
    #[path]
    pub message_setting_id: String,
}

/// Update messaging settings.
#[operation(
    method = PATCH,
    path = "/api/v2/messaging/settings/{messageSettingId}",
    output = models::MessagingSetting,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    all_permissions = ["messaging:setting:edit"]
)]
#[derive(Clone)]
pub struct PatchMessagingSetting {
    #[path]
    pub message_setting_id: String,
    #[body]
    pub body: Payload<models::MessagingSettingRequest>,
}

/// List messaging supported content.
#[operation(
    method = GET,
    path = "/api/v2/messaging/supportedcontent",
    output = models::SupportedContentListing,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform", "messaging-platform:readonly"],
    all_permissions = ["messaging:supportedContent:view"],
    paging(
        item = models::SupportedContent,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetMessagingSupportedcontent {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Submit messaging supported content.
#[operation(
    method = POST,
    path = "/api/v2/messaging/supportedcontent",
    output = models::SupportedContent,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    any_permission = ["messaging:supportedContent:add"]
)]
#[derive(Clone)]
pub struct PostMessagingSupportedcontent {
    #[body]
    pub body: Payload<models::SupportedContent>,
}

/// Delete a messaging supported content.
#[operation(
    method = DELETE,
    path = "/api/v2/messaging/supportedcontent/{supportedContentId}",
    status = 204,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    all_permissions = ["messaging:supportedContent:delete"]
)]
#[derive(Clone)]
pub struct DeleteMessagingSupportedcontentSupportedContentId {
    #[path]
    pub supported_content_id: String,
}

/// Get a messaging supported content.
#[operation(
    method = GET,
    path = "/api/v2/messaging/supportedcontent/{supportedContentId}",
    output = models::SupportedContent,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform", "messaging-platform:readonly"],
    all_permissions = ["messaging:supportedContent:view"]
)]
#[derive(Clone)]
pub struct GetMessagingSupportedcontentSupportedContentId {
    #[path]
    pub supported_content_id: String,
}

/// Update a messaging supported content.
#[operation(
    method = PATCH,
    path = "/api/v2/messaging/supportedcontent/{supportedContentId}",
    output = models::SupportedContent,
    areas = ["messaging"],
    lifecycle = deprecated,
    scopes = ["messaging-platform"],
    all_permissions = ["messaging:supportedContent:edit"]
)]
#[derive(Clone)]
pub struct PatchMessagingSupportedcontentSupportedContentId {
    #[path]
    pub supported_content_id: String,
    #[body]
    pub body: Payload<models::SupportedContent>,
}
