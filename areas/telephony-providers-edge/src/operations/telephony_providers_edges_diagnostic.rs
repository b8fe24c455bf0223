// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a telephony provider edge's diagnostic nslookup.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/nslookup",
    output = models::EdgeNetworkDiagnosticResponse,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeDiagnosticNslookup {
    #[path]
    pub edge_id: String,
}

/// Submit a telephony provider edge's diagnostic nslookup.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/nslookup",
    output = models::EdgeNetworkDiagnostic,
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeDiagnosticNslookup {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::EdgeNetworkDiagnosticRequest>,
}

/// Get a telephony provider edge's diagnostic ping.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/ping",
    output = models::EdgeNetworkDiagnosticResponse,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeDiagnosticPing {
    #[path]
    pub edge_id: String,
}

/// Submit a telephony provider edge's diagnostic ping.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/ping",
    output = models::EdgeNetworkDiagnostic,
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeDiagnosticPing {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::EdgeNetworkDiagnosticRequest>,
}

/// Get a telephony provider edge's diagnostic route.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/route",
    output = models::EdgeNetworkDiagnosticResponse,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeDiagnosticRoute {
    #[path]
    pub edge_id: String,
}

/// Submit a telephony provider edge's diagnostic route.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/route",
    output = models::EdgeNetworkDiagnostic,
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeDiagnosticRoute {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::EdgeNetworkDiagnosticRequest>,
}

/// Get a telephony provider edge's diagnostic trace path.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/tracepath",
    output = models::EdgeNetworkDiagnosticResponse,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeDiagnosticTracepath {
    #[path]
    pub edge_id: String,
}

/// Submit a telephony provider edge's diagnostic trace path.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/diagnostic/tracepath",
    output = models::EdgeNetworkDiagnostic,
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeDiagnosticTracepath {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::EdgeNetworkDiagnosticRequest>,
}
