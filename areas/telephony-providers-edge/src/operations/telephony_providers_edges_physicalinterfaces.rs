// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List telephony provider edge physical interfaces.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/physicalinterfaces",
    output = models::PhysicalInterfaceEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesPhysicalinterfaces {
    #[query]
    pub edge_ids: String,
}

/// List a telephony provider edge's physical interfaces.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/physicalinterfaces",
    output = models::PhysicalInterfaceEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgePhysicalinterfaces {
    #[path]
    pub edge_id: String,
}

/// Get a telephony provider edge's physical interface.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/physicalinterfaces/{interfaceId}",
    output = models::DomainPhysicalInterface,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgePhysicalinterface {
    #[path]
    pub edge_id: String,
    #[path]
    pub interface_id: String,
}
