// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a telephony provider edge's software versions.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/softwareversions",
    output = models::DomainEdgeSoftwareVersionDtoEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeSoftwareversions {
    #[path]
    pub edge_id: String,
}
