// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider ADFS.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/adfs",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersAdfs {}

/// Get identity provider ADFS.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/adfs",
    output = models::ADFS,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersAdfs {}

/// Replace identity provider ADFS.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/adfs",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersAdfs {
    #[body]
    pub body: Payload<models::ADFS>,
}
