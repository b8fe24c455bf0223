// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete a telephony provider edge's software update.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/{edgeId}/softwareupdate",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgeSoftwareupdate {
    #[path]
    pub edge_id: String,
}

/// Get a telephony provider edge's software update.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/softwareupdate",
    output = models::DomainEdgeSoftwareUpdateDto,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeSoftwareupdate {
    #[path]
    pub edge_id: String,
}

/// Submit a telephony provider edge's software update.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/softwareupdate",
    output = models::DomainEdgeSoftwareUpdateDto,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeSoftwareupdate {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::DomainEdgeSoftwareUpdateDto>,
}
