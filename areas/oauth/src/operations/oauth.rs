// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List OAuth authorizations.
#[operation(
    method = GET,
    path = "/api/v2/oauth/authorizations",
    output = models::OAuthAuthorizationListing,
    areas = ["oauth"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:authorize"]
)]
#[derive(Clone)]
pub struct GetOauthAuthorizations {
    #[header(name = "Accept-Language", aliases = ["acceptLanguage"], default = "en-us")]
    pub accept_language: Option<String>,
}

/// Get an OAuth authorization.
#[operation(
    method = GET,
    path = "/api/v2/oauth/authorizations/{clientId}",
    output = models::OAuthAuthorization,
    areas = ["oauth"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:authorize"]
)]
#[derive(Clone)]
pub struct GetOauthAuthorization {
    #[path]
    pub client_id: String,
    #[header(name = "Accept-Language", aliases = ["acceptLanguage"], default = "en-us")]
    pub accept_language: Option<String>,
}

/// List OAuth clients.
#[operation(
    method = GET,
    path = "/api/v2/oauth/clients",
    output = models::OAuthClientEntityListing,
    areas = ["oauth"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view"]
)]
#[derive(Clone)]
pub struct GetOauthClients {}

/// Create an OAuth client.
#[operation(
    method = POST,
    path = "/api/v2/oauth/clients",
    output = models::OAuthClient,
    areas = ["oauth"],
    scopes = ["oauth"],
    any_permission = ["oauth:client:add"]
)]
#[derive(Clone)]
pub struct PostOauthClients {
    #[body]
    pub body: Payload<models::OAuthClientRequest>,
}

/// Delete an OAuth client.
#[operation(
    method = DELETE,
    path = "/api/v2/oauth/clients/{clientId}",
    areas = ["oauth"],
    scopes = ["oauth"],
    any_permission = ["oauth:client:delete"]
)]
#[derive(Clone)]
pub struct DeleteOauthClient {
    #[path]
    pub client_id: String,
}

/// Get an OAuth client.
#[operation(
    method = GET,
    path = "/api/v2/oauth/clients/{clientId}",
    output = models::OAuthClient,
    areas = ["oauth"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view"]
)]
#[derive(Clone)]
pub struct GetOauthClient {
    #[path]
    pub client_id: String,
}

/// Replace an OAuth client.
#[operation(
    method = PUT,
    path = "/api/v2/oauth/clients/{clientId}",
    output = models::OAuthClient,
    areas = ["oauth"],
    scopes = ["oauth"],
    any_permission = ["oauth:client:edit"]
)]
#[derive(Clone)]
pub struct PutOauthClient {
    #[path]
    pub client_id: String,
    #[body]
    pub body: Payload<models::OAuthClientRequest>,
}

/// Submit an OAuth client's secret.
#[operation(
    method = POST,
    path = "/api/v2/oauth/clients/{clientId}/secret",
    output = models::OAuthClient,
    areas = ["oauth"],
    scopes = ["oauth"],
    any_permission = ["oauth:client:edit"]
)]
#[derive(Clone)]
pub struct PostOauthClientSecret {
    #[path]
    pub client_id: String,
}

/// Query an OAuth client's usage.
#[operation(
    method = POST,
    path = "/api/v2/oauth/clients/{clientId}/usage/query",
    output = models::UsageExecutionResult,
    areas = ["oauth", "usage"],
    effect = read,
    resend_safe = false,
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view", "usage:client:view"],
    job(
        failure = ["Failed"],
        id = ["executionId"],
        item = models::ApiUsageRow,
        items = "results",
        poll = "/api/v2/oauth/clients/{clientId}/usage/query/results/{id}",
        state = ["queryStatus"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostOauthClientUsageQuery {
    #[path]
    pub client_id: String,
    #[body]
    pub body: Payload<models::ApiUsageClientQuery>,
}

/// Get an OAuth client's usage query result.
#[operation(
    method = GET,
    path = "/api/v2/oauth/clients/{clientId}/usage/query/results/{executionId}",
    output = models::ApiUsageQueryResult,
    areas = ["oauth", "usage"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view", "usage:client:view"]
)]
#[derive(Clone)]
pub struct GetOauthClientUsageQueryResult {
    #[path]
    pub client_id: String,
    #[path]
    pub execution_id: String,
}

/// Get an OAuth client's usage summary.
#[operation(
    method = GET,
    path = "/api/v2/oauth/clients/{clientId}/usage/summary",
    output = models::UsageExecutionResult,
    areas = ["oauth", "usage"],
    scopes = ["oauth", "oauth:readonly"],
    any_permission = ["oauth:client:view", "usage:client:view"]
)]
#[derive(Clone)]
pub struct GetOauthClientUsageSummary {
    #[path]
    pub client_id: String,
    #[query(default = "7")]
    pub days: Option<String>,
}

/// List OAuth scopes.
#[operation(
    method = GET,
    path = "/api/v2/oauth/scopes",
    output = models::OAuthScopeListing,
    areas = ["oauth"],
    scopes = ["oauth", "oauth:readonly"]
)]
#[derive(Clone)]
pub struct GetOauthScopes {
    #[header(name = "Accept-Language", aliases = ["acceptLanguage"], default = "en-us")]
    pub accept_language: Option<String>,
}

/// Get an OAuth scope.
#[operation(
    method = GET,
    path = "/api/v2/oauth/scopes/{scopeId}",
    output = models::OAuthScope,
    areas = ["oauth"],
    scopes = ["oauth", "oauth:readonly"]
)]
#[derive(Clone)]
pub struct GetOauthScope {
    #[path]
    pub scope_id: String,
    #[header(name = "Accept-Language", aliases = ["acceptLanguage"], default = "en-us")]
    pub accept_language: Option<String>,
}
