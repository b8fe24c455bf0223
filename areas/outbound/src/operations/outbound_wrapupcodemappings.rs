// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get outbound wrap-up code mappings.
#[operation(
    method = GET,
    path = "/api/v2/outbound/wrapupcodemappings",
    output = models::WrapUpCodeMapping,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:wrapUpCodeMapping:view"]
)]
#[derive(Clone)]
pub struct GetOutboundWrapupcodemappings {}

/// Replace outbound wrap-up code mappings.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/wrapupcodemappings",
    output = models::WrapUpCodeMapping,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:wrapUpCodeMapping:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundWrapupcodemappings {
    #[body]
    pub body: Payload<models::WrapUpCodeMapping>,
}
