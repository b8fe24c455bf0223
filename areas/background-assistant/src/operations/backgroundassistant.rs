// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Submit background assistant token.
#[operation(
    method = POST,
    path = "/api/v2/backgroundassistant/token",
    output = Json,
    areas = ["background-assistant"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostBackgroundassistantToken {
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}
