// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contact organizations.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations",
    output = models::ExternalOrganizationListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:externalOrganization:view", "externalContacts:externalOrganization:view"],
    paging(
        item = models::ExternalOrganization,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganizations {
    #[query(default = 20)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub q: Option<String>,
    #[query]
    pub trustor_id: Option<Vec<String>>,
    #[query]
    pub sort_order: Option<String>,
    #[query(values = ["externalDataSources", "division", "identifiers", "externalSources"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub include_trustors: Option<bool>,
    #[query]
    pub division_ids: Option<Vec<String>>,
}

/// Create an external contact organization.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/organizations",
    output = models::ExternalOrganization,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:add", "externalContacts:externalOrganization:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsOrganizations {
    #[body]
    pub body: Payload<models::ExternalOrganization>,
}

/// Delete an external contact organization.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}",
    output = models::Empty,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:delete", "externalContacts:externalOrganization:delete"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsOrganization {
    #[path]
    pub external_organization_id: String,
}

/// Get an external contact organization.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}",
    output = models::ExternalOrganization,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:externalOrganization:view", "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsOrganization {
    #[path]
    pub external_organization_id: String,
    #[query(values = ["externalDataSources", "division", "identifiers", "externalSources"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub include_trustors: Option<bool>,
}

/// Update an external contact organization.
#[operation(
    method = PATCH,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}",
    output = models::ExternalOrganization,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PatchExternalcontactsOrganization {
    #[path]
    pub external_organization_id: String,
    #[body]
    pub body: Payload<models::ExternalContactsPatchRequest>,
}

/// Replace an external contact organization.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/organizations/{externalOrganizationId}",
    output = models::ExternalOrganization,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsOrganization {
    #[path]
    pub external_organization_id: String,
    #[body]
    pub body: Payload<models::ExternalOrganization>,
}
