// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a conversation's secure attributes.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/secureattributes",
    output = models::ConversationSecureAttributes,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:participant:attributesview"]
)]
#[derive(Clone)]
pub struct GetConversationSecureattributes {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation's secure attributes.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/secureattributes",
    output = String,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:attributesedit"]
)]
#[derive(Clone)]
pub struct PatchConversationSecureattributes {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::ConversationSecureAttributes>,
}

/// Replace a conversation's secure attributes.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/secureattributes",
    output = String,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:participant:attributesedit"]
)]
#[derive(Clone)]
pub struct PutConversationSecureattributes {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::ConversationSecureAttributes>,
}
