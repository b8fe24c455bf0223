// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List identity providers.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders",
    output = models::IdentityProviderEntityListing,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityproviders {}

/// Create an identity provider.
#[operation(
    method = POST,
    path = "/api/v2/identityproviders",
    output = models::CustomProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:add"]
)]
#[derive(Clone)]
pub struct PostIdentityproviders {
    #[body]
    pub body: Payload<models::CustomProvider>,
}

/// Delete an identity provider.
#[operation(
    method = DELETE,
    path = "/api/v2/identityproviders/{providerId}",
    status = 204,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:delete"]
)]
#[derive(Clone)]
pub struct DeleteIdentityprovider {
    #[path]
    pub provider_id: String,
}

/// Get an identity provider.
#[operation(
    method = GET,
    path = "/api/v2/identityproviders/{providerId}",
    output = models::CustomProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers", "identity-providers:readonly"],
    any_permission = ["sso:provider:view"]
)]
#[derive(Clone)]
pub struct GetIdentityprovider {
    #[path]
    pub provider_id: String,
}

/// Replace an identity provider.
#[operation(
    method = PUT,
    path = "/api/v2/identityproviders/{providerId}",
    output = models::CustomProvider,
    areas = ["identity-provider"],
    scopes = ["identity-providers"],
    any_permission = ["sso:provider:edit"]
)]
#[derive(Clone)]
pub struct PutIdentityprovider {
    #[path]
    pub provider_id: String,
    #[body]
    pub body: Payload<models::CustomProvider>,
}
