// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation messaging supported content.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/supportedcontent",
    output = models::SupportedContentListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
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
pub struct GetConversationsMessagingSupportedcontent {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Submit conversation messaging supported content.
#[operation(
    method = POST,
    path = "/api/v2/conversations/messaging/supportedcontent",
    output = models::SupportedContent,
    areas = ["conversations"],
    scopes = ["messaging"],
    any_permission = ["messaging:supportedContent:add"]
)]
#[derive(Clone)]
pub struct PostConversationsMessagingSupportedcontent {
    #[body]
    pub body: Payload<models::SupportedContent>,
}

/// Get conversation messaging supported content default.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/supportedcontent/default",
    output = models::SupportedContent,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:supportedContent:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingSupportedcontentDefault {}

/// Replace conversation messaging supported content default.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/supportedcontent/default",
    output = models::SupportedContent,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:supportedContent:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingSupportedcontentDefault {
    #[body]
    pub body: Payload<models::SupportedContentReference>,
}

/// Delete a conversation messaging supported content.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messaging/supportedcontent/{supportedContentId}",
    status = 204,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:supportedContent:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagingSupportedcontentSupportedContentId {
    #[path]
    pub supported_content_id: String,
}

/// Get a conversation messaging supported content.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/supportedcontent/{supportedContentId}",
    output = models::SupportedContent,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:supportedContent:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingSupportedcontentSupportedContentId {
    #[path]
    pub supported_content_id: String,
}

/// Update a conversation messaging supported content.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/messaging/supportedcontent/{supportedContentId}",
    output = models::SupportedContent,
    areas = ["conversations"],
    scopes = ["messaging"],
    all_permissions = ["messaging:supportedContent:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsMessagingSupportedcontentSupportedContentId {
    #[path]
    pub supported_content_id: String,
    #[body]
    pub body: Payload<models::SupportedContent>,
}
