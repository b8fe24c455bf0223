// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get an external contact's unresolved.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/{contactId}/unresolved",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactUnresolved {
    #[path]
    pub contact_id: String,
    #[query(values = ["externalOrganization", "externalDataSources", "identifiers", "division"])]
    pub expand: Option<Vec<String>>,
}
