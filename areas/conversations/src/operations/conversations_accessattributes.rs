// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Get a conversation's access attributes.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/accessattributes",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetConversationAccessattributes {
    #[path]
    pub conversation_id: String,
}

/// Replace a conversation's access attributes.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/accessattributes",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PutConversationAccessattributes {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
