// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contact exports.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/exports",
    output = models::ContactsExportListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:contact:view"],
    paging(
        item = models::ContactsExport,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsExports {
    #[query]
    pub division_ids: Option<Vec<String>>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<i64>,
}

/// Create an external contact export.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/exports",
    output = models::ContactsExport,
    status = 201,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = false,
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:export:add", "externalContacts:contact:view"],
    job(
        download = "downloadUrl",
        failure = ["FAILED"],
        id = ["id"],
        item = models::ContactsExport,
        poll = "/api/v2/externalcontacts/contacts/exports/{id}",
        state = ["status"],
        success = ["SUCCEEDED"]
    )
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactsExports {
    #[body]
    pub body: Payload<models::ContactsExport>,
}

/// Get an external contact export.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/exports/{exportId}",
    output = models::ContactsExport,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactsExport {
    #[path]
    pub export_id: String,
}
