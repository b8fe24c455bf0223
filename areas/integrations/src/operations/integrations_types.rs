// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List integration types.
#[operation(
    method = GET,
    path = "/api/v2/integrations/types",
    output = models::IntegrationTypeEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::IntegrationType,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsTypes {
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

/// Get an integration type.
#[operation(
    method = GET,
    path = "/api/v2/integrations/types/{typeId}",
    output = models::IntegrationType,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsType {
    #[path]
    pub type_id: String,
}

/// Get an integration type's config schema.
#[operation(
    method = GET,
    path = "/api/v2/integrations/types/{typeId}/configschemas/{configType}",
    output = models::JsonSchemaDocument,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsTypeConfigschema {
    #[path]
    pub type_id: String,
    #[path(values = ["properties", "advanced"])]
    pub config_type: String,
}
