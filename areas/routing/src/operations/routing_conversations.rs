// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a routing conversation.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/conversations/{conversationId}",
    output = models::RoutingConversationAttributesResponse,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:conversation:edit"]
)]
#[derive(Clone)]
pub struct PatchRoutingConversation {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::RoutingConversationAttributesRequest>,
}
