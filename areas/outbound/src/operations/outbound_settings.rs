// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get outbound settings.
#[operation(
    method = GET,
    path = "/api/v2/outbound/settings",
    output = models::OutboundSettings,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:settings:view"]
)]
#[derive(Clone)]
pub struct GetOutboundSettings {}

/// Update outbound settings.
#[operation(
    method = PATCH,
    path = "/api/v2/outbound/settings",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchOutboundSettings {
    #[body]
    pub body: Payload<models::OutboundSettings>,
    #[query]
    pub use_max_calls_per_agent_decimal: Option<bool>,
}
