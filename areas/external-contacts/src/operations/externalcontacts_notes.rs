// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contact note exports.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/notes/exports",
    output = models::NotesExportListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:contact:view",
        "externalContacts:externalOrganization:view"],
    paging(
        item = models::NotesExport,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsNotesExports {
    #[query]
    pub division_ids: Option<Vec<String>>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<i64>,
}

/// Create an external contact note export.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/notes/exports",
    output = models::NotesExport,
    status = 201,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = false,
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:export:add", "externalContacts:contact:view",
        "externalContacts:externalOrganization:view"],
    job(
        download = "downloadUrl",
        failure = ["FAILED"],
        id = ["id"],
        item = models::NotesExport,
        poll = "/api/v2/externalcontacts/notes/exports/{id}",
        state = ["status"],
        success = ["SUCCEEDED"]
    )
)]
#[derive(Clone)]
pub struct PostExternalcontactsNotesExports {
    #[body]
    pub body: Payload<models::NotesExport>,
}

/// Get an external contact note export.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/notes/exports/{exportId}",
    output = models::NotesExport,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:contact:view",
        "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsNotesExport {
    #[path]
    pub export_id: String,
}
