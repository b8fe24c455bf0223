// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a social media escalation message.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/escalations/messages",
    output = models::ManualEscalationResponse,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:message:escalate"]
)]
#[derive(Clone)]
pub struct PostSocialmediaEscalationsMessages {
    #[query]
    pub division_id: String,
    #[body]
    pub body: Option<Payload<models::ManualEscalationRequest>>,
}
