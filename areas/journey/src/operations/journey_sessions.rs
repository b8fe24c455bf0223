// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a journey session.
#[operation(
    method = GET,
    path = "/api/v2/journey/sessions/{sessionId}",
    output = models::Session,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:session:view", "externalContacts:session:view"]
)]
#[derive(Clone)]
pub struct GetJourneySession {
    #[path]
    pub session_id: String,
}

/// List a journey session's events.
#[operation(
    method = GET,
    path = "/api/v2/journey/sessions/{sessionId}/events",
    output = models::EventListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:event:view"],
    paging(
        item = models::Event,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetJourneySessionEvents {
    #[path]
    pub session_id: String,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query(
        values = ["com.genesys.journey.OutcomeAchievedEvent", "com.genesys.journey.SegmentAssignmentEvent",
            "com.genesys.journey.WebActionEvent", "com.genesys.journey.WebEvent", "com.genesys.journey.AppEvent"]
    )]
    pub event_type: Option<String>,
}

/// Get a journey session's outcome scores.
#[operation(
    method = GET,
    path = "/api/v2/journey/sessions/{sessionId}/outcomescores",
    output = models::OutcomeScoresResult,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:outcomescores:view"]
)]
#[derive(Clone)]
pub struct GetJourneySessionOutcomescores {
    #[path]
    pub session_id: String,
}
