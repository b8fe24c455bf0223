// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Create an event conversation.
#[operation(
    method = POST,
    path = "/api/v2/events/conversations",
    output = models::BatchEventResponse,
    areas = ["events"],
    scopes = ["conversations"],
    any_permission = ["conversation:conversation:inject"]
)]
#[derive(Clone)]
pub struct PostEventsConversations {
    #[body]
    pub body: Payload<models::BatchConversationEventRequest>,
}

/// Create an event routing custom KPI attribution.
#[operation(
    method = POST,
    path = "/api/v2/events/routing/customkpiattributions",
    output = Json,
    areas = ["events"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostEventsRoutingCustomkpiattributions {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Submit event user presence.
#[operation(
    method = POST,
    path = "/api/v2/events/users/presence",
    output = models::BatchEventResponse,
    areas = ["events"],
    scopes = ["presence"],
    any_permission = ["presence:userPresence:inject"]
)]
#[derive(Clone)]
pub struct PostEventsUsersPresence {
    #[body]
    pub body: Payload<models::BatchUserPresenceEventRequest>,
}

/// Submit event user routing status.
#[operation(
    method = POST,
    path = "/api/v2/events/users/routingstatus",
    output = models::BatchEventResponse,
    areas = ["events"],
    scopes = ["routing"],
    any_permission = ["routing:routingstatus:inject"]
)]
#[derive(Clone)]
pub struct PostEventsUsersRoutingstatus {
    #[body]
    pub body: Payload<models::BatchUserRoutingStatusEventRequest>,
}
