// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List external contact external sources.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/externalsources",
    output = models::CursorExternalSourceListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:externalSource:view", "externalContacts:contact:view",
        "externalContacts:externalOrganization:view"],
    paging(
        cursors = ["cursors.after"],
        item = models::ExternalSource,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsExternalsources {
    #[query]
    pub cursor: Option<String>,
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub active: Option<bool>,
}

/// Create an external contact external source.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/externalsources",
    output = models::ExternalSource,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalSource:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsExternalsources {
    #[body]
    pub body: Payload<models::ExternalSource>,
}

/// Delete an external contact external source.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/externalsources/{externalSourceId}",
    output = Option<models::Empty>,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalSource:delete"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsExternalsource {
    #[path]
    pub external_source_id: String,
}

/// Get an external contact external source.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/externalsources/{externalSourceId}",
    output = models::ExternalSource,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:externalSource:view", "externalContacts:contact:view",
        "externalContacts:externalOrganization:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsExternalsource {
    #[path]
    pub external_source_id: String,
}

/// Replace an external contact external source.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/externalsources/{externalSourceId}",
    output = models::ExternalSource,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalSource:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsExternalsource {
    #[path]
    pub external_source_id: String,
    #[body]
    pub body: Payload<models::ExternalSource>,
}
