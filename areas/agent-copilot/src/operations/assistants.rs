// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get assistant copilot feature support.
#[operation(
    method = GET,
    path = "/api/v2/assistants/copilot/featuresupport",
    output = models::LanguageSupportResponse,
    areas = ["agent-copilot"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:copilot:view"]
)]
#[derive(Clone)]
pub struct GetAssistantsCopilotFeaturesupport {
    #[query]
    pub language: Option<String>,
}

/// Get an assistant's copilot.
#[operation(
    method = GET,
    path = "/api/v2/assistants/{assistantId}/copilot",
    output = models::Copilot,
    areas = ["agent-copilot"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:copilot:view"]
)]
#[derive(Clone)]
pub struct GetAssistantCopilot {
    #[path]
    pub assistant_id: String,
}

/// Replace an assistant's copilot.
#[operation(
    method = PUT,
    path = "/api/v2/assistants/{assistantId}/copilot",
    output = models::Copilot,
    areas = ["agent-copilot"],
    scopes = ["assistants"],
    all_permissions = ["assistants:copilot:edit"]
)]
#[derive(Clone)]
pub struct PutAssistantCopilot {
    #[path]
    pub assistant_id: String,
    #[body]
    pub body: Payload<models::Copilot>,
}
