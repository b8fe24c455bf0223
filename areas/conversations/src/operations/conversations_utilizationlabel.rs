// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a conversation's utilization label.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/utilizationlabel",
    output = String,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:utilizationLabel:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationUtilizationlabel {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::ConversationUtilizationLabelUpdate>,
}
