// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit external contact identifier lookup.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/identifierlookup",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    lifecycle = deprecated,
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:view", "relate:contact:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsIdentifierlookup {
    #[body(name = "identifier")]
    pub body: Payload<models::ContactIdentifier>,
    #[query(values = ["externalOrganization", "identifiers", "externalSources", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Create an external contact identifier lookup contact.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/identifierlookup/contacts",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsIdentifierlookupContacts {
    #[body(name = "identifier")]
    pub body: Payload<models::ContactIdentifier>,
    #[query(values = ["externalOrganization", "identifiers", "externalSources", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Create an external contact identifier lookup organization.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/identifierlookup/organizations",
    output = models::ExternalOrganization,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsIdentifierlookupOrganizations {
    #[body(name = "identifier")]
    pub body: Payload<models::ExternalOrganizationIdentifier>,
    #[query(values = ["identifiers", "externalSources", "division"])]
    pub expand: Option<Vec<String>>,
}
