// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Add to an integration webhook's events.
#[operation(
    method = POST,
    path = "/api/v2/integrations/webhooks/{tokenId}/events",
    output = models::WebhookInvocationResponse,
    areas = ["integrations"],
    auth = none
)]
#[derive(Clone)]
pub struct PostIntegrationsWebhookEvents {
    #[path]
    pub token_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
