// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List an external contact's notes.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/{contactId}/notes",
    output = models::NoteListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:contact:view", "externalContacts:contact:view"],
    paging(
        item = models::Note,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactNotes {
    #[path]
    pub contact_id: String,
    #[query(default = 20)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_order: Option<String>,
    #[query(values = ["author", "externalDataSources", "division", "mergeset"])]
    pub expand: Option<Vec<String>>,
}

/// Add to an external contact's notes.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/{contactId}/notes",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:contact:edit", "externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactNotes {
    #[path]
    pub contact_id: String,
    #[body]
    pub body: Payload<models::Note>,
}

/// Delete an external contact's note.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/contacts/{contactId}/notes/{noteId}",
    output = models::Empty,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:contact:edit", "externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsContactNote {
    #[path]
    pub contact_id: String,
    #[path]
    pub note_id: String,
}

/// Get an external contact's note.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/{contactId}/notes/{noteId}",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:contact:view", "externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactNote {
    #[path]
    pub contact_id: String,
    #[path]
    pub note_id: String,
    #[query(values = ["author", "externalDataSources", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Update an external contact's note.
#[operation(
    method = PATCH,
    path = "/api/v2/externalcontacts/contacts/{contactId}/notes/{noteId}",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct PatchExternalcontactsContactNote {
    #[path]
    pub contact_id: String,
    #[path]
    pub note_id: String,
    #[body]
    pub body: Payload<models::ExternalContactsPatchRequest>,
}

/// Replace an external contact's note.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/contacts/{contactId}/notes/{noteId}",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:contact:edit", "externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsContactNote {
    #[path]
    pub contact_id: String,
    #[path]
    pub note_id: String,
    #[body]
    pub body: Payload<models::Note>,
}
