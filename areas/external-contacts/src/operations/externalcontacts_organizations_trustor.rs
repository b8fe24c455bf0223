// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Delete an external contact organization's trustor.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/trustor",
    status = 204,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsOrganizationTrustor {
    #[path]
    pub external_organization_id: String,
}

/// Replace an external contact organization's trustor.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/trustor/{trustorId}",
    output = models::ExternalOrganizationTrustorLink,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsOrganizationTrustorTrustorId {
    #[path]
    pub external_organization_id: String,
    #[path]
    pub trustor_id: String,
}
