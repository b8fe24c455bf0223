// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List telephony provider edge expired.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/expired",
    output = models::ExpiredEdgeListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all", "internal:edge:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesExpired {}
