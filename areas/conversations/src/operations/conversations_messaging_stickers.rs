// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get a conversation messaging sticker.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/stickers/{messengerType}",
    output = Json,
    areas = ["conversations"],
    lifecycle = retired,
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
pub struct GetConversationsMessagingSticker {
    #[path]
    pub messenger_type: String,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}
