// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Delete a social media message.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/messages/{messageId}",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteSocialmediaMessage {
    #[path]
    pub message_id: String,
}
