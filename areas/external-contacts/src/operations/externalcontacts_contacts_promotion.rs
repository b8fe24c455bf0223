// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Submit an external contact's promotion.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/{contactId}/promotion",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:identity:promote"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactPromotion {
    #[path]
    pub contact_id: String,
}
