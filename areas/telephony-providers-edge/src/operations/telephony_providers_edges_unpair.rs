// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

/// Unpair a telephony provider edge.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/unpair",
    output = String,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeUnpair {
    #[path]
    pub edge_id: String,
}
