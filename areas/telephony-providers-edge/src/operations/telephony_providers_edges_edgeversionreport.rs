// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get telephony provider edge version report.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/edgeversionreport",
    output = models::EdgeVersionReport,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesEdgeversionreport {}
