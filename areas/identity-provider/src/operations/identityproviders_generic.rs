// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider generic.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/generic",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersGeneric {}

/// Get identity provider generic.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/generic",
    output = models::GenericSAML,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersGeneric {}

/// Replace identity provider generic.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/generic",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersGeneric {
    #[body]
    pub body: Payload<models::GenericSAML>,
}
