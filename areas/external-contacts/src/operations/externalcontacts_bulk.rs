// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create an external contact in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/contacts",
    output = models::BulkFetchContactsResponse,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkContacts {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Add external contacts in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/contacts/add",
    output = models::BulkContactsResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkContactsAdd {
    #[body]
    pub body: Payload<models::BulkContactsRequest>,
}

/// Create an external contact division view in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/contacts/divisionviews",
    output = models::BulkFetchContactsResponse,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:search"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkContactsDivisionviews {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Enrich external contacts in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/contacts/enrich",
    output = models::BulkContactsEnrichResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:enrich"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkContactsEnrich {
    #[body]
    pub body: Payload<models::BulkContactsEnrichRequest>,
    #[query]
    pub dry_run: Option<bool>,
}

/// Remove external contacts in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/contacts/remove",
    output = models::BulkDeleteResponse,
    areas = ["external-contacts"],
    effect = delete,
    resend_safe = false,
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:delete"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkContactsRemove {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Submit external contact unresolved in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/contacts/unresolved",
    output = models::BulkFetchContactsResponse,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkContactsUnresolved {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Update external contacts in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/contacts/update",
    output = models::BulkContactsResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:contact:edit"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkContactsUpdate {
    #[body]
    pub body: Payload<models::BulkContactsRequest>,
}

/// Create an external contact note in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/notes",
    output = models::BulkFetchNotesResponse,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:contact:view", "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkNotes {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Add external contact notes in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/notes/add",
    output = models::BulkNotesResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:contact:add", "externalContacts:externalOrganization:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkNotesAdd {
    #[body]
    pub body: Payload<models::BulkNotesRequest>,
}

/// Remove external contact notes in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/notes/remove",
    output = models::BulkDeleteResponse,
    areas = ["external-contacts"],
    effect = delete,
    resend_safe = false,
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:contact:delete", "externalContacts:externalOrganization:delete"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkNotesRemove {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Update external contact notes in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/notes/update",
    output = models::BulkNotesResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:contact:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkNotesUpdate {
    #[body]
    pub body: Payload<models::BulkNotesRequest>,
}

/// Create an external contact organization in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/organizations",
    output = models::BulkFetchOrganizationsResponse,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkOrganizations {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Add external contact organizations in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/organizations/add",
    output = models::BulkOrganizationsResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkOrganizationsAdd {
    #[body]
    pub body: Payload<models::BulkOrganizationsRequest>,
}

/// Create an external contact organization division view in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/organizations/divisionviews",
    output = models::BulkFetchOrganizationsResponse,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:externalOrganization:search"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkOrganizationsDivisionviews {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Enrich external contact organizations in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/organizations/enrich",
    output = models::BulkOrganizationsEnrichResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:enrich"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkOrganizationsEnrich {
    #[body]
    pub body: Payload<models::BulkOrganizationsEnrichRequest>,
    #[query]
    pub dry_run: Option<bool>,
}

/// Remove external contact organizations in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/organizations/remove",
    output = models::BulkDeleteResponse,
    areas = ["external-contacts"],
    effect = delete,
    resend_safe = false,
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:delete"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkOrganizationsRemove {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Update external contact organizations in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/organizations/update",
    output = models::BulkOrganizationsResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkOrganizationsUpdate {
    #[body]
    pub body: Payload<models::BulkOrganizationsRequest>,
}

/// Create an external contact relationship in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/relationships",
    output = models::BulkFetchRelationshipsResponse,
    areas = ["external-contacts"],
    effect = read,
    resend_safe = true,
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:contact:view", "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkRelationships {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Add external contact relationships in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/relationships/add",
    output = models::BulkRelationshipsResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:contact:add", "externalContacts:externalOrganization:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkRelationshipsAdd {
    #[body]
    pub body: Payload<models::BulkRelationshipsRequest>,
}

/// Remove external contact relationships in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/relationships/remove",
    output = models::BulkDeleteResponse,
    areas = ["external-contacts"],
    effect = delete,
    resend_safe = false,
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:contact:delete", "externalContacts:externalOrganization:delete"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkRelationshipsRemove {
    #[body]
    pub body: Payload<models::BulkIdsRequest>,
}

/// Update external contact relationships in bulk.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/bulk/relationships/update",
    output = models::BulkRelationshipsResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    all_permissions = ["externalContacts:contact:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsBulkRelationshipsUpdate {
    #[body]
    pub body: Payload<models::BulkRelationshipsRequest>,
}
