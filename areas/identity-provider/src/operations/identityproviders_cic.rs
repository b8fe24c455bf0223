// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider CIC.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/cic",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersCic {}

/// Get identity provider CIC.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/cic",
    output = models::CustomerInteractionCenter,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersCic {}

/// Replace identity provider CIC.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/cic",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersCic {
    #[body]
    pub body: Payload<models::CustomerInteractionCenter>,
}
