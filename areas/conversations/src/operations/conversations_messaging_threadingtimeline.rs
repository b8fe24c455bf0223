// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get conversation messaging threading time line.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/threadingtimeline",
    output = models::ConversationThreadingWindow,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:threadingTimeline:view"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingThreadingtimeline {}

/// Replace conversation messaging threading time line.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/messaging/threadingtimeline",
    output = models::ConversationThreadingWindow,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:threadingTimeline:edit"]
)]
#[derive(Clone)]
pub struct PutConversationsMessagingThreadingtimeline {
    #[body]
    pub body: Payload<models::ConversationThreadingWindow>,
}
