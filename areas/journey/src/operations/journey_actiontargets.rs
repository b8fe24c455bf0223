// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List journey action targets.
#[operation(
    method = GET,
    path = "/api/v2/journey/actiontargets",
    output = models::ActionTargetListing,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:actiontarget:view"],
    paging(
        item = models::ActionTarget,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyActiontargets {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get a journey action target.
#[operation(
    method = GET,
    path = "/api/v2/journey/actiontargets/{actionTargetId}",
    output = models::ActionTarget,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:actiontarget:view"]
)]
#[derive(Clone)]
pub struct GetJourneyActiontarget {
    #[path]
    pub action_target_id: String,
}

/// Update a journey action target.
#[operation(
    method = PATCH,
    path = "/api/v2/journey/actiontargets/{actionTargetId}",
    output = models::ActionTarget,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:actiontarget:edit"]
)]
#[derive(Clone)]
pub struct PatchJourneyActiontarget {
    #[path]
    pub action_target_id: String,
    #[body]
    pub body: Option<Payload<models::PatchActionTarget>>,
}
