// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List an external contact's journey segments.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/{contactId}/journey/segments",
    output = models::SegmentAssignmentListing,
    areas = ["external-contacts", "journey"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:segmentAssignment:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactJourneySegments {
    #[path]
    pub contact_id: String,
    #[query]
    pub include_merged: Option<bool>,
    #[query]
    pub limit: Option<i64>,
}

/// Add to an external contact's journey segments.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/contacts/{contactId}/journey/segments",
    output = models::UpdateSegmentAssignmentResponse,
    areas = ["external-contacts", "journey"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:segmentAssignment:add", "externalContacts:segmentAssignment:delete"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsContactJourneySegments {
    #[path]
    pub contact_id: String,
    #[body]
    pub body: Option<Payload<models::UpdateSegmentAssignmentRequest>>,
}

/// List an external contact's journey sessions.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/contacts/{contactId}/journey/sessions",
    output = models::SessionListing,
    areas = ["external-contacts", "journey"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:session:view"],
    paging(
        item = models::Session,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsContactJourneySessions {
    #[path]
    pub contact_id: String,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub include_merged: Option<bool>,
}
