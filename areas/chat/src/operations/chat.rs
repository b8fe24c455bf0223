// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Get chat settings.
#[operation(method = GET, path = "/api/v2/chat/settings", output = Json, areas = ["chat"], lifecycle = retired)]
#[derive(Clone)]
pub struct GetChatSettings {}

/// Update chat settings.
#[operation(method = PATCH, path = "/api/v2/chat/settings", output = Json, areas = ["chat"], lifecycle = retired)]
#[derive(Clone)]
pub struct PatchChatSettings {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Replace chat settings.
#[operation(method = PUT, path = "/api/v2/chat/settings", output = Json, areas = ["chat"], lifecycle = retired)]
#[derive(Clone)]
pub struct PutChatSettings {
    #[body]
    pub body: Payload<Map<Json>>,
}
