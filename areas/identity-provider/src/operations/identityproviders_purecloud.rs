// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider purecloud.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/purecloud",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersPurecloud {}

/// Get identity provider purecloud.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/purecloud",
    output = models::PureCloud,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersPurecloud {}

/// Replace identity provider purecloud.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/purecloud",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersPurecloud {
    #[body]
    pub body: Payload<models::PureCloud>,
}
