// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List conversation call history.
#[operation(
    method = GET,
    path = "/api/v2/conversations/calls/history",
    output = models::CallHistoryConversationEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    paging(
        item = models::CallHistoryConversation,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationsCallsHistory {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub interval: Option<String>,
    #[query(values = ["externalorganization", "externalcontact", "user", "queue", "group"])]
    pub expand: Option<Vec<String>>,
}
