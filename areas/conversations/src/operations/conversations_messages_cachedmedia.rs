// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List conversation message cached media.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/cachedmedia",
    output = models::CachedMediaItemEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:cachedMedia:view"],
    paging(
        item = models::CachedMediaItem,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsMessagesCachedmedia {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub url: Option<String>,
}

/// Delete a conversation message cached media.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/messages/cachedmedia/{cachedMediaItemId}",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:cachedMedia:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationsMessagesCachedmediaCachedMediaItemId {
    #[path]
    pub cached_media_item_id: String,
}

/// Get a conversation message cached media.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messages/cachedmedia/{cachedMediaItemId}",
    output = models::CachedMediaItem,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:cachedMedia:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagesCachedmediaCachedMediaItemId {
    #[path]
    pub cached_media_item_id: String,
}
