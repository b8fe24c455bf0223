// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create an org authorization pairing.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/pairings",
    output = models::TrustRequest,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustee:add"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationPairings {
    #[body]
    pub body: Payload<models::TrustRequestCreate>,
}

/// Get an org authorization pairing.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/pairings/{pairingId}",
    output = models::TrustRequest,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustee:view", "authorization:orgTrustor:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationPairing {
    #[path]
    pub pairing_id: String,
}
