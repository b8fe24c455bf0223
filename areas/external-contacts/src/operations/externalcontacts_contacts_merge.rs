// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Merge external contacts.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/merge",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:identity:merge"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactsMerge {
    #[body]
    pub body: Payload<models::MergeContactsRequest>,
}
