// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider ping.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/ping",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersPing {}

/// Get identity provider ping.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/ping",
    output = models::PingIdentity,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersPing {}

/// Replace identity provider ping.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/ping",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersPing {
    #[body]
    pub body: Payload<models::PingIdentity>,
}
