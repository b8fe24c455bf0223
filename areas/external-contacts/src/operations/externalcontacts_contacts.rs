// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contacts.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts",
    output = models::ContactListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:contact:view", "externalContacts:contact:view"],
    paging(
        item = models::ExternalContact,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsContacts {
    #[query(default = 20)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub q: Option<String>,
    #[query]
    pub sort_order: Option<String>,
    #[query(values = ["externalOrganization", "externalDataSources", "identifiers", "externalSources", "division"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub division_ids: Option<Vec<String>>,
}

/// Create an external contact.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:contact:add", "externalContacts:contact:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsContacts {
    #[body]
    pub body: Payload<models::ExternalContact>,
}

/// Delete an external contact.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/contacts/{contactId}",
    output = models::Empty,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:contact:delete", "externalContacts:contact:delete"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsContact {
    #[path]
    pub contact_id: String,
}

/// Get an external contact.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/{contactId}",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:contact:view", "externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContact {
    #[path]
    pub contact_id: String,
    #[query(values = ["externalOrganization", "externalDataSources", "identifiers", "externalSources", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Update an external contact.
#[operation(
    method = PATCH,
    path = "/api/v2/externalcontacts/contacts/{contactId}",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct PatchExternalcontactsContact {
    #[path]
    pub contact_id: String,
    #[body]
    pub body: Payload<models::ExternalContactsPatchRequest>,
}

/// Replace an external contact.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/contacts/{contactId}",
    output = models::ExternalContact,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:contact:edit", "externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsContact {
    #[path]
    pub contact_id: String,
    #[body]
    pub body: Payload<models::ExternalContact>,
}
