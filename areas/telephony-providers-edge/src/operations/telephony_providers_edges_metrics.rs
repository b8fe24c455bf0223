// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List telephony provider edge metrics.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/metrics",
    output = Vec<models::EdgeMetrics>,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesMetrics {
    #[query]
    pub edge_ids: String,
}

/// Get a telephony provider edge's metrics.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/metrics",
    output = models::EdgeMetrics,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeMetrics {
    #[path]
    pub edge_id: String,
}
