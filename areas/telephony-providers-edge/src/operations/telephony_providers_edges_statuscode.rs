// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a telephony provider edge's status code.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/statuscode",
    output = String,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeStatuscode {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Option<Payload<models::EdgeServiceStateRequest>>,
}
