// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider identity now.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/identitynow",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersIdentitynow {}

/// Get identity provider identity now.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/identitynow",
    output = models::IdentityNow,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersIdentitynow {}

/// Replace identity provider identity now.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/identitynow",
    output = models::IdentityNow,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersIdentitynow {
    #[body]
    pub body: Payload<models::IdentityNow>,
}
