// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List my user chats.
#[operation(
    method = GET,
    path = "/api/v2/users/chats/me",
    output = models::ChatItemCursorListing,
    areas = ["users"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "user:chats:view"],
    paging(item = models::ChatItem, items = "entities", next_uri = "nextUri", param = "after", style = cursor)
)]
#[derive(Clone)]
pub struct GetUsersChatsMe {
    #[query]
    pub exclude_closed: Option<bool>,
    #[query]
    pub include_presence: Option<bool>,
    #[query]
    pub include_room_owners: Option<bool>,
    #[query]
    pub after: Option<String>,
}
