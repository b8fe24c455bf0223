// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete my token.
#[operation(method = DELETE, path = "/api/v2/tokens/me", areas = ["tokens"], scopes = ["user-basic-info"])]
#[derive(Clone)]
pub struct DeleteTokensMe {}

/// Get my token.
#[operation(
    method = GET,
    path = "/api/v2/tokens/me",
    output = models::TokenInfo,
    areas = ["tokens"],
    scopes = ["user-basic-info"]
)]
#[derive(Clone)]
pub struct GetTokensMe {
    #[query(name = "preserveIdleTTL")]
    pub preserve_idle_ttl: Option<bool>,
}

/// Check my token.
#[operation(method = HEAD, path = "/api/v2/tokens/me", areas = ["tokens"], scopes = ["user-basic-info"])]
#[derive(Clone)]
pub struct HeadTokensMe {}

/// Get token timeout.
#[operation(
    method = GET,
    path = "/api/v2/tokens/timeout",
    output = models::IdleTokenTimeout,
    areas = ["tokens"],
    scopes = ["authorization", "authorization:readonly", "organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetTokensTimeout {}

/// Replace token timeout.
#[operation(
    method = PUT,
    path = "/api/v2/tokens/timeout",
    output = models::IdleTokenTimeout,
    areas = ["tokens"],
    scopes = ["authorization"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PutTokensTimeout {
    #[body]
    pub body: Option<Payload<models::IdleTokenTimeout>>,
}

/// Delete a token.
#[operation(
    method = DELETE,
    path = "/api/v2/tokens/{userId}",
    status = 204,
    areas = ["tokens"],
    scopes = ["user-basic-info"],
    any_permission = ["oauth:token:delete"]
)]
#[derive(Clone)]
pub struct DeleteToken {
    #[path]
    pub user_id: String,
}
