// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider Okta.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/okta",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersOkta {}

/// Get identity provider Okta.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/okta",
    output = models::Okta,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersOkta {}

/// Replace identity provider Okta.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/okta",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersOkta {
    #[body]
    pub body: Payload<models::Okta>,
}
