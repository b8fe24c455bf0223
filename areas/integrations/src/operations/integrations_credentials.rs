// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List integration credentials.
#[operation(
    method = GET,
    path = "/api/v2/integrations/credentials",
    output = models::CredentialInfoListing,
    areas = ["integrations"],
    lifecycle = deprecated,
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::CredentialInfo,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsCredentials {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Create an integration credential.
#[operation(
    method = POST,
    path = "/api/v2/integrations/credentials",
    output = models::CredentialInfo,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:add"]
)]
#[derive(Clone)]
pub struct PostIntegrationsCredentials {
    #[body]
    pub body: Option<Payload<models::Credential>>,
}

/// List integration credential listing.
#[operation(
    method = GET,
    path = "/api/v2/integrations/credentials/listing",
    output = models::CredentialInfoCursorListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::CredentialInfo,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsCredentialsListing {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// List integration credential types.
#[operation(
    method = GET,
    path = "/api/v2/integrations/credentials/types",
    output = Vec<models::CredentialType>,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsCredentialsTypes {}

/// Delete an integration credential.
#[operation(
    method = DELETE,
    path = "/api/v2/integrations/credentials/{credentialId}",
    status = 204,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:delete"]
)]
#[derive(Clone)]
pub struct DeleteIntegrationsCredential {
    #[path]
    pub credential_id: String,
}

/// Get an integration credential.
#[operation(
    method = GET,
    path = "/api/v2/integrations/credentials/{credentialId}",
    output = models::Credential,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsCredential {
    #[path]
    pub credential_id: String,
}

/// Replace an integration credential.
#[operation(
    method = PUT,
    path = "/api/v2/integrations/credentials/{credentialId}",
    output = models::CredentialInfo,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:edit"]
)]
#[derive(Clone)]
pub struct PutIntegrationsCredential {
    #[path]
    pub credential_id: String,
    #[body]
    pub body: Option<Payload<models::Credential>>,
}
