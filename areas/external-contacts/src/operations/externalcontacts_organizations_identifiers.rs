// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List an external contact organization's identifiers.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/identifiers",
    output = models::ExternalOrganizationIdentifierListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationIdentifiers {
    #[path]
    pub external_organization_id: String,
}

/// Update an external contact organization's identifiers.
#[operation(
    method = PATCH,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/identifiers",
    output = models::ExternalOrganizationIdentifier,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PatchExternalcontactsOrganizationIdentifiers {
    #[path]
    pub external_organization_id: String,
    #[body]
    pub body: Payload<models::ExternalOrganizationIdentifierClaimRequest>,
}
