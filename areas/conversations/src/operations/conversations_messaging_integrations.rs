// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List conversation messaging integrations.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/integrations",
    output = models::MessagingIntegrationEntityListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:view"],
    paging(
        item = models::MessagingIntegration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagingIntegrations {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["supportedContent", "messagingSetting", "identityresolution"])]
    pub expand: Option<Vec<String>>,
    #[query(name = "supportedContent.id", aliases = ["supportedContentId"])]
    pub supported_content_id: Option<String>,
    #[query(name = "messagingSetting.id", aliases = ["messagingSettingId"])]
    pub messaging_setting_id: Option<String>,
}
