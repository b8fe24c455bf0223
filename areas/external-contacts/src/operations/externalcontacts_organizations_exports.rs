// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contact organization exports.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/exports",
    output = models::OrganizationsExportListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:externalOrganization:view"],
    paging(
        item = models::OrganizationsExport,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsExports {
    #[query]
    pub division_ids: Option<Vec<String>>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<i64>,
}

/// Create an external contact organization export.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/organizations/exports",
    output = models::OrganizationsExport,
    status = 201,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = false,
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:export:add", "externalContacts:externalOrganization:view"],
    job(
        download = "downloadUrl",
        failure = ["FAILED"],
        id = ["id"],
        item = models::OrganizationsExport,
        poll = "/api/v2/externalcontacts/organizations/exports/{id}",
        state = ["status"],
        success = ["SUCCEEDED"]
    )
)]
#[derive(Clone)]
pub struct PostExternalcontactsOrganizationsExports {
    #[body]
    pub body: Payload<models::OrganizationsExport>,
}

/// Get an external contact organization export.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/exports/{exportId}",
    output = models::OrganizationsExport,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationsExport {
    #[path]
    pub export_id: String,
}
