// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Replace a conversation's tags.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/tags",
    output = String,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:externalTag:edit"]
)]
#[derive(Clone)]
pub struct PutConversationTags {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::ConversationTagsUpdate>,
}
