// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edge logical interfaces.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/logicalinterfaces",
    output = models::LogicalInterfaceEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesLogicalinterfaces {
    #[query]
    pub edge_ids: String,
    #[query(values = ["externalTrunkBaseAssignments", "phoneTrunkBaseAssignments"])]
    pub expand: Option<Vec<String>>,
}

/// List a telephony provider edge's logical interfaces.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logicalinterfaces",
    output = models::LogicalInterfaceEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeLogicalinterfaces {
    #[path]
    pub edge_id: String,
    #[query(values = ["externalTrunkBaseAssignments", "phoneTrunkBaseAssignments"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a telephony provider edge's logical interfaces.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logicalinterfaces",
    output = models::DomainLogicalInterface,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeLogicalinterfaces {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::DomainLogicalInterface>,
}

/// Delete a telephony provider edge's logical interface.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logicalinterfaces/{interfaceId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgeLogicalinterface {
    #[path]
    pub edge_id: String,
    #[path]
    pub interface_id: String,
}

/// Get a telephony provider edge's logical interface.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logicalinterfaces/{interfaceId}",
    output = models::DomainLogicalInterface,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeLogicalinterface {
    #[path]
    pub edge_id: String,
    #[path]
    pub interface_id: String,
    #[query(values = ["externalTrunkBaseAssignments", "phoneTrunkBaseAssignments"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a telephony provider edge's logical interface.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logicalinterfaces/{interfaceId}",
    output = models::DomainLogicalInterface,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgeLogicalinterface {
    #[path]
    pub edge_id: String,
    #[path]
    pub interface_id: String,
    #[body]
    pub body: Payload<models::DomainLogicalInterface>,
}
