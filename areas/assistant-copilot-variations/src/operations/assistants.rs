// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List an assistant's variations.
#[operation(
    method = GET,
    path = "/api/v2/assistants/{assistantId}/variations",
    output = models::AssistantCopilotVariationListing,
    areas = ["assistant-copilot-variations"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:copilot:view"]
)]
#[derive(Clone)]
pub struct GetAssistantVariations {
    #[path]
    pub assistant_id: String,
}

/// Add to an assistant's variations.
#[operation(
    method = POST,
    path = "/api/v2/assistants/{assistantId}/variations",
    output = models::AssistantCopilotVariation,
    areas = ["assistant-copilot-variations"],
    scopes = ["assistants"],
    all_permissions = ["assistants:copilot:edit"]
)]
#[derive(Clone)]
pub struct PostAssistantVariations {
    #[path]
    pub assistant_id: String,
    #[body]
    pub body: Payload<models::AssistantCopilotVariation>,
}

/// Delete an assistant's variation.
#[operation(
    method = DELETE,
    path = "/api/v2/assistants/{assistantId}/variations/{variationId}",
    status = 204,
    areas = ["assistant-copilot-variations"],
    scopes = ["assistants"],
    all_permissions = ["assistants:copilot:edit"]
)]
#[derive(Clone)]
pub struct DeleteAssistantVariation {
    #[path]
    pub assistant_id: String,
    #[path]
    pub variation_id: String,
}

/// Get an assistant's variation.
#[operation(
    method = GET,
    path = "/api/v2/assistants/{assistantId}/variations/{variationId}",
    output = models::AssistantCopilotVariation,
    areas = ["assistant-copilot-variations"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:copilot:view"]
)]
#[derive(Clone)]
pub struct GetAssistantVariation {
    #[path]
    pub assistant_id: String,
    #[path]
    pub variation_id: String,
}

/// Replace an assistant's variation.
#[operation(
    method = PUT,
    path = "/api/v2/assistants/{assistantId}/variations/{variationId}",
    output = models::AssistantCopilotVariation,
    areas = ["assistant-copilot-variations"],
    scopes = ["assistants"],
    all_permissions = ["assistants:copilot:edit"]
)]
#[derive(Clone)]
pub struct PutAssistantVariation {
    #[path]
    pub assistant_id: String,
    #[path]
    pub variation_id: String,
    #[body]
    pub body: Payload<models::AssistantCopilotVariation>,
}
