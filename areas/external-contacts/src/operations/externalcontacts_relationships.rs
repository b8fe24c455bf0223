// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create an external contact relationship.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/relationships",
    output = models::Relationship,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsRelationships {
    #[body]
    pub body: Payload<models::Relationship>,
}

/// List external contact relationship exports.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/relationships/exports",
    output = models::RelationshipsExportListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:externalOrganization:view"],
    paging(
        item = models::RelationshipsExport,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsRelationshipsExports {
    #[query]
    pub division_ids: Option<Vec<String>>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<i64>,
}

/// Create an external contact relationship export.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/relationships/exports",
    output = models::RelationshipsExport,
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
        item = models::RelationshipsExport,
        poll = "/api/v2/externalcontacts/relationships/exports/{id}",
        state = ["status"],
        success = ["SUCCEEDED"]
    )
)]
#[derive(Clone)]
pub struct PostExternalcontactsRelationshipsExports {
    #[body]
    pub body: Payload<models::RelationshipsExport>,
}

/// Get an external contact relationship export.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/relationships/exports/{exportId}",
    output = models::RelationshipsExport,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:export:view", "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsRelationshipsExport {
    #[path]
    pub export_id: String,
}

/// Delete an external contact relationship.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/relationships/{relationshipId}",
    output = models::Empty,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsRelationship {
    #[path]
    pub relationship_id: String,
}

/// Get an external contact relationship.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/relationships/{relationshipId}",
    output = models::Relationship,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:externalOrganization:view", "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsRelationship {
    #[path]
    pub relationship_id: String,
    #[query(values = ["externalDataSources", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Update an external contact relationship.
#[operation(
    method = PATCH,
    path = "/api/v2/externalcontacts/relationships/{relationshipId}",
    output = models::Relationship,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PatchExternalcontactsRelationship {
    #[path]
    pub relationship_id: String,
    #[body]
    pub body: Payload<models::ExternalContactsPatchRequest>,
}

/// Replace an external contact relationship.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/relationships/{relationshipId}",
    output = models::Relationship,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["relate:externalOrganization:edit", "externalContacts:externalOrganization:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsRelationship {
    #[path]
    pub relationship_id: String,
    #[body]
    pub body: Payload<models::Relationship>,
}
