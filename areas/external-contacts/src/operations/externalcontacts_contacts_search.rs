// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Search external contacts.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/search",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactsSearch {
    #[body]
    pub body: Payload<Map<Json>>,
}
