// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get an integration's config current.
#[operation(
    method = GET,
    path = "/api/v2/integrations/{integrationId}/config/current",
    output = models::IntegrationConfiguration,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationConfigCurrent {
    #[path]
    pub integration_id: String,
}

/// Replace an integration's config current.
#[operation(
    method = PUT,
    path = "/api/v2/integrations/{integrationId}/config/current",
    output = models::IntegrationConfiguration,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:edit"]
)]
#[derive(Clone)]
pub struct PutIntegrationConfigCurrent {
    #[path]
    pub integration_id: String,
    #[body]
    pub body: Option<Payload<models::IntegrationConfiguration>>,
}
