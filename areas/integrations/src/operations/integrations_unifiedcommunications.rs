// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List integration unified communication client apps.
#[operation(
    method = GET,
    path = "/api/v2/integrations/unifiedcommunications/clientapps",
    output = models::UnifiedCommunicationsIntegrationListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integration:unifiedCommunications:view"],
    paging(
        item = models::UnifiedCommunicationsIntegration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsUnifiedcommunicationsClientapps {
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

/// Get an integration unified communication client app.
#[operation(
    method = GET,
    path = "/api/v2/integrations/unifiedcommunications/clientapps/{ucIntegrationId}",
    output = models::UnifiedCommunicationsIntegration,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integration:unifiedCommunications:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsUnifiedcommunicationsClientapp {
    #[path]
    pub uc_integration_id: String,
}

/// Replace an integration unified communication's third party presences.
#[operation(
    method = PUT,
    path = "/api/v2/integrations/unifiedcommunications/{ucIntegrationId}/thirdpartypresences",
    output = String,
    status = 202,
    areas = ["integrations"],
    scopes = ["presence"],
    any_permission = ["integration:presence:edit"]
)]
#[derive(Clone)]
pub struct PutIntegrationsUnifiedcommunicationThirdpartypresences {
    #[path]
    pub uc_integration_id: String,
    #[body]
    pub body: Payload<Vec<models::UCThirdPartyPresence>>,
}
