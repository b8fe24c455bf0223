// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a telephony provider edge's setuppackage.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/setuppackage",
    output = models::VmPairingInfo,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeSetuppackage {
    #[path]
    pub edge_id: String,
}
