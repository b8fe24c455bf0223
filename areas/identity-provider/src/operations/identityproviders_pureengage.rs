// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider pure engage.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/pureengage",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersPureengage {}

/// Get identity provider pure engage.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/pureengage",
    output = models::PureEngage,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersPureengage {}

/// Replace identity provider pure engage.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/pureengage",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersPureengage {
    #[body]
    pub body: Payload<models::PureEngage>,
}
