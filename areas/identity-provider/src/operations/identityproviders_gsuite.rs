// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider gsuite.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/gsuite",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersGsuite {}

/// Get identity provider gsuite.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/gsuite",
    output = models::GSuite,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersGsuite {}

/// Replace identity provider gsuite.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/gsuite",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersGsuite {
    #[body]
    pub body: Payload<models::GSuite>,
}
