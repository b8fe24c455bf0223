// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query usage event aggregates.
#[operation(
    method = POST,
    path = "/api/v2/usage/events/aggregates/query",
    output = models::EventAggregatesResponse,
    areas = ["operational-events"],
    effect = read,
    resend_safe = true,
    scopes = ["usage", "usage:readonly"],
    all_permissions = ["usage:events:view"]
)]
#[derive(Clone)]
pub struct PostUsageEventsAggregatesQuery {
    #[body]
    pub body: Option<Payload<models::EventAggregatesQueryRequest>>,
}

/// List usage event definitions.
#[operation(
    method = GET,
    path = "/api/v2/usage/events/definitions",
    output = models::EventDefinitionListing,
    areas = ["operational-events"],
    scopes = ["usage", "usage:readonly"],
    all_permissions = ["usage:events:view"]
)]
#[derive(Clone)]
pub struct GetUsageEventsDefinitions {}

/// Get a usage event definition.
#[operation(
    method = GET,
    path = "/api/v2/usage/events/definitions/{eventDefinitionId}",
    output = models::EventDefinition,
    areas = ["operational-events"],
    scopes = ["usage", "usage:readonly"],
    all_permissions = ["usage:events:view"]
)]
#[derive(Clone)]
pub struct GetUsageEventsDefinition {
    #[path]
    pub event_definition_id: String,
}

/// Query usage events.
#[operation(
    method = POST,
    path = "/api/v2/usage/events/query",
    output = models::EventQueryResponse,
    areas = ["operational-events"],
    effect = read,
    resend_safe = true,
    scopes = ["usage", "usage:readonly"],
    all_permissions = ["usage:events:view"],
    paging(
        item = models::OperationalEvent,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostUsageEventsQuery {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[body]
    pub body: Option<Payload<models::EventQueryRequest>>,
}
