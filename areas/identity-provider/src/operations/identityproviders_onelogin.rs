// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider one login.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/onelogin",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersOnelogin {}

/// Get identity provider one login.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/onelogin",
    output = models::OneLogin,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersOnelogin {}

/// Replace identity provider one login.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/onelogin",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersOnelogin {
    #[body]
    pub body: Payload<models::OneLogin>,
}
