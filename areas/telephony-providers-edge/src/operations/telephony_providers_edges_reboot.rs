// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Reboot a telephony provider edge.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/reboot",
    output = String,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeReboot {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Option<Payload<models::EdgeRebootParameters>>,
}
