// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List an external contact organization's notes.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/notes",
    output = models::NoteListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:externalOrganization:view", "externalContacts:externalOrganization:view"],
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
pub struct GetExternalcontactsOrganizationNotes {
    #[path]
    pub external_organization_id: String,
    #[query(default = 20)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_order: Option<String>,
    #[query(values = ["author", "externalDataSources", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Add to an external contact organization's notes.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/notes",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsOrganizationNotes {
    #[path]
    pub external_organization_id: String,
    #[body]
    pub body: Payload<models::Note>,
}

/// Delete an external contact organization's note.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/notes/{noteId}",
    output = models::Empty,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsOrganizationNote {
    #[path]
    pub external_organization_id: String,
    #[path]
    pub note_id: String,
}

/// Get an external contact organization's note.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/notes/{noteId}",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:externalOrganization:view", "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationNote {
    #[path]
    pub external_organization_id: String,
    #[path]
    pub note_id: String,
    #[query(values = ["author", "externalDataSources", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Update an external contact organization's note.
#[operation(
    method = PATCH,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/notes/{noteId}",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PatchExternalcontactsOrganizationNote {
    #[path]
    pub external_organization_id: String,
    #[path]
    pub note_id: String,
    #[body]
    pub body: Payload<models::ExternalContactsPatchRequest>,
}

/// Replace an external contact organization's note.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/notes/{noteId}",
    output = models::Note,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsOrganizationNote {
    #[path]
    pub external_organization_id: String,
    #[path]
    pub note_id: String,
    #[body]
    pub body: Payload<models::Note>,
}
