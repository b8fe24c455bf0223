// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create an external contact merge contact.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/merge/contacts",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    lifecycle = deprecated,
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:identity:merge"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsMergeContacts {
    #[body]
    pub body: Payload<models::MergeRequest>,
}
