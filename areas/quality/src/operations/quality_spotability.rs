// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Submit quality spotability.
#[operation(
    method = POST,
    path = "/api/v2/quality/spotability",
    output = Json,
    areas = ["quality"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostQualitySpotability {
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}
