// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List an external contact's identifiers.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/{contactId}/identifiers",
    output = models::ContactIdentifierListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactIdentifiers {
    #[path]
    pub contact_id: String,
}

/// Update an external contact's identifiers.
#[operation(
    method = PATCH,
    path = "/api/v2/externalcontacts/contacts/{contactId}/identifiers",
    output = models::ContactIdentifier,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct PatchExternalcontactsContactIdentifiers {
    #[path]
    pub contact_id: String,
    #[body]
    pub body: Payload<models::IdentifierClaimRequest>,
}
