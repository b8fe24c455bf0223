// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Replace an external contact conversation.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/conversations/{conversationId}",
    status = 202,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:conversation:associate", "externalContacts:conversation:associate"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsConversation {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::ConversationAssociation>,
}
