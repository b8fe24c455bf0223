// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Submit a telephony provider edge's offline configuration.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/offlineconfiguration",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeOfflineconfiguration {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
