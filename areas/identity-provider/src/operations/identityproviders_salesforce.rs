// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete identity provider Salesforce.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/salesforce",
    output = models::Empty,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovidersSalesforce {}

/// Get identity provider Salesforce.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/salesforce",
    output = models::Salesforce,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovidersSalesforce {}

/// Replace identity provider Salesforce.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/salesforce",
    output = models::IdentityProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add", "sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovidersSalesforce {
    #[body]
    pub body: Payload<models::Salesforce>,
}
