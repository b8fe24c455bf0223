// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edge certificate authorities.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/certificateauthorities",
    output = models::CertificateAuthorityEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesCertificateauthorities {}

/// Create a telephony provider edge certificate authority.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/certificateauthorities",
    output = models::DomainCertificateAuthority,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesCertificateauthorities {
    #[body]
    pub body: Payload<models::DomainCertificateAuthority>,
}

/// Delete a telephony provider edge certificate authority.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/certificateauthorities/{certificateId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesCertificateauthority {
    #[path]
    pub certificate_id: String,
}

/// Get a telephony provider edge certificate authority.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/certificateauthorities/{certificateId}",
    output = models::DomainCertificateAuthority,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesCertificateauthority {
    #[path]
    pub certificate_id: String,
}

/// Replace a telephony provider edge certificate authority.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/certificateauthorities/{certificateId}",
    output = models::DomainCertificateAuthority,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesCertificateauthority {
    #[path]
    pub certificate_id: String,
    #[body]
    pub body: Payload<models::DomainCertificateAuthority>,
}
