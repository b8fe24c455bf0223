// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List an external contact organization's contacts.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/contacts",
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
pub struct GetExternalcontactsOrganizationContacts {
    #[path]
    pub external_organization_id: String,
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
}
