// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List an external contact organization's relationships.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}/relationships",
    output = models::RelationshipListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:externalOrganization:view", "externalContacts:externalOrganization:view"],
    paging(
        item = models::Relationship,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizationRelationships {
    #[path]
    pub external_organization_id: String,
    #[query(default = 20)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["externalDataSources", "division"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub sort_order: Option<String>,
}
