// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Submit integration workforce vendor connection.
#[operation(
    method = POST,
    path = "/api/v2/integrations/workforcemanagement/vendorconnection",
    output = Json,
    areas = ["integrations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostIntegrationsWorkforcemanagementVendorconnection {
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}
