// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Enrich external contacts.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/enrich",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:enrich"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactsEnrich {
    #[body]
    pub body: Payload<models::ContactEnrichRequest>,
    #[query]
    pub dry_run: Option<bool>,
}
