// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a chat thread's messages.
#[operation(
    method = GET,
    path = "/api/v2/chats/threads/{threadId}/messages",
    output = models::ChatMessageEntityListing,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:room:view"]
)]
#[derive(Clone)]
pub struct GetChatsThreadMessages {
    #[path]
    pub thread_id: String,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub exclude_metadata: Option<bool>,
}
