// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get conversation settings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/settings",
    output = models::Settings,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:settings:view"]
)]
#[derive(Clone)]
pub struct GetConversationsSettings {}

/// Update conversation settings.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/settings",
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationsSettings {
    #[body]
    pub body: Payload<models::Settings>,
}
