// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List integrations.
#[operation(
    method = GET,
    path = "/api/v2/integrations",
    output = models::IntegrationEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::Integration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrations {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query(min_items = 0, max_items = 100)]
    pub ids: Option<Vec<String>>,
    #[query]
    pub integration_type: Option<String>,
    #[query(values = ["ACTIVE", "ACTIVATING", "INACTIVE", "DEACTIVATING", "ERROR"])]
    pub reported_state: Option<String>,
    #[query]
    pub credential_id: Option<String>,
}

/// Create an integration.
#[operation(
    method = POST,
    path = "/api/v2/integrations",
    output = models::Integration,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:add"]
)]
#[derive(Clone)]
pub struct PostIntegrations {
    #[body]
    pub body: Option<Payload<models::CreateIntegrationRequest>>,
}

/// Delete an integration.
#[operation(
    method = DELETE,
    path = "/api/v2/integrations/{integrationId}",
    output = models::Integration,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:delete"]
)]
#[derive(Clone)]
pub struct DeleteIntegration {
    #[path]
    pub integration_id: String,
}

/// Get an integration.
#[operation(
    method = GET,
    path = "/api/v2/integrations/{integrationId}",
    output = models::Integration,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegration {
    #[path]
    pub integration_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
}

/// Update an integration.
#[operation(
    method = PATCH,
    path = "/api/v2/integrations/{integrationId}",
    output = models::Integration,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:edit"]
)]
#[derive(Clone)]
pub struct PatchIntegration {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Option<Payload<models::Integration>>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
}
