// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List external contact scan contacts.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/contacts",
    output = models::CursorContactListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:contact:view", "externalContacts:contact:view"],
    paging(
        cursors = ["cursors.after"],
        item = models::ExternalContact,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanContacts {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
    #[query(default = "*")]
    pub division_id: Option<String>,
}

/// List external contact scan contact division view all.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/contacts/divisionviews/all",
    output = models::CursorContactListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:contact:viewAll"],
    paging(
        cursors = ["cursors.after"],
        item = models::ExternalContact,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanContactsDivisionviewsAll {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
}

/// List external contact scan notes.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/notes",
    output = models::CursorNoteListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:contact:view", "externalContacts:contact:view"],
    paging(
        cursors = ["cursors.after"],
        item = models::Note,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanNotes {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
    #[query(default = "*")]
    pub division_id: Option<String>,
}

/// List external contact scan note division view all.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/notes/divisionviews/all",
    output = models::CursorNoteListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:contact:viewAll"],
    paging(
        cursors = ["cursors.after"],
        item = models::Note,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanNotesDivisionviewsAll {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
}

/// List external contact scan organizations.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/organizations",
    output = models::CursorOrganizationListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:externalOrganization:view", "externalContacts:externalOrganization:view"],
    paging(
        cursors = ["cursors.after"],
        item = models::ExternalOrganization,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanOrganizations {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
    #[query(default = "*")]
    pub division_id: Option<String>,
}

/// List external contact scan organization division view all.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/organizations/divisionviews/all",
    output = models::CursorOrganizationListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:externalOrganization:viewAll"],
    paging(
        cursors = ["cursors.after"],
        item = models::ExternalOrganization,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanOrganizationsDivisionviewsAll {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
}

/// List external contact scan relationships.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/relationships",
    output = models::CursorRelationshipListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["relate:contact:view", "externalContacts:contact:view"],
    paging(
        cursors = ["cursors.after"],
        item = models::Relationship,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanRelationships {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
    #[query(default = "*")]
    pub division_id: Option<String>,
}

/// List external contact scan relationship division view all.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/scan/relationships/divisionviews/all",
    output = models::CursorRelationshipListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    all_permissions = ["externalContacts:contact:viewAll"],
    paging(
        cursors = ["cursors.after"],
        item = models::Relationship,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsScanRelationshipsDivisionviewsAll {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
}
