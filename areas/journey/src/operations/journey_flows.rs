// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query journey flow paths.
#[operation(
    method = POST,
    path = "/api/v2/journey/flows/paths/query",
    output = models::FlowPaths,
    areas = ["journey"],
    effect = read,
    resend_safe = true,
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:flowpaths:view"]
)]
#[derive(Clone)]
pub struct PostJourneyFlowsPathsQuery {
    #[body]
    pub body: Option<Payload<models::FlowPathsQuery>>,
}
